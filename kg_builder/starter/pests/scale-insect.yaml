name: scale insect
kind: pest
category: insect
aliases: [scale bug, soft scale, armoured scale, armored scale, san jose scale, 介壳虫, euonymus scale]
hosts: [citrus, apple, pear, peach, mango, avocado, olive, fig, coffee, sugarcane, magnolia, camellia, holly, crape myrtle, pine, bay laurel, orchid, fern, palm, cactus, american sycamore, anthurium, barberry, betel vine, bird of paradise, cherry laurel, dieffenbachia, dogwood, dracaena, dragon fruit, elm, euonymus, fiddle-leaf fig, flowering cherry, gardenia, horse chestnut, hydrangea, ivy, juniper, kiwifruit, lilac, loquat, maple, money tree, monstera, neem, oak, oleander, passion fruit, persimmon, philodendron, plumeria, pothos, privet, redbud, rhododendron, rubber plant, soursop, spider plant, succulent, tamarind, wisteria, yam, yew, yucca, ZZ plant, sago palm, peace lily, hibiscus, jasmine, bougainvillea, curry leaf, guava, pomegranate, plum, cherry, apricot, blueberry, grape, mulberry, lychee, sapodilla, jackfruit, tea, bamboo, black pepper, boxwood, ash, beech, willow, viburnum, arborvitae, currant, rose, schefflera, weeping fig, hoya, croton, areca palm, staghorn fern, tulip tree, pachysandra, spruce, papaya, cassava]
facts:
  description: Scale insects are sap suckers that live fixed in place under a waxy shell.
  symptoms:
    - Small brown, grey or white bumps that do not move line the stems and leaf veins and can be scraped off.
    - Leaves may be sticky and sooty.
    - Leaves yellow and drop, and twigs die back.
    - Soft scales are domed and excrete honeydew, while armoured scales have a flat, separate cover 1–3 mm wide and make none.
    - Tiny yellow crawlers hatch under the females, and fruit may be pitted or spotted with red halos.
    - On sago palm and euonymus, white flecks crust the leaves like snow, and on camellia, cottony strips lie beneath them.
  prevention: Inspect new plants, control ants and protect ladybirds and parasitic wasps.
  treatment:
    - Scrub off or prune out scales, then treat the young crawlers or dormant trees with a locally approved horticultural oil, following its label.
    - For scale insects in mango, sapota, guava or black pepper, prune encrusted twigs, control ants and spray horticultural or neem oil when the young crawlers appear. Use buprofezin for heavy attacks, following the label.
  life_cycle:
    - Eggs or young form under the mother's shell.
    - Crawlers leave the shell and wander over the plant for a few days.
    - The crawlers settle on stems or leaves, feed and grow their own covering.
  cause: Scale insects usually arrive on new plants, and build up on stressed or dusty ones, especially where ants guard them.
  control: "On shrubs and trees, scale is best treated with horticultural oil in late winter and again when the tiny crawlers hatch, following the label. Dead scales stay stuck on, so squash a few: live ones are juicy, dead ones dry."
relations:
  controlled_by: [horticultural oil, pruning, ladybird, insecticidal soap]
