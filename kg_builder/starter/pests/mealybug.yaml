name: mealybug
kind: pest
category: insect
aliases: [mealy bug, mealie bug, milibug, mili bug, मिलीबग, cochinilla harinosa, 粉蚧, pindi nalli, milli bug, millibug, meely bug, mely bug, maavu poochi]
hosts: [cotton, mango, papaya, grape, citrus, guava, custard apple, pineapple, cassava, okra, hibiscus, succulent, cactus, jade plant, orchid, pothos, monstera, african violet, amaryllis, anthurium, bamboo, begonia, betel vine, bird of paradise, black pepper, bougainvillea, cocoa, coffee, curry leaf, dieffenbachia, dracaena, dragon fruit, fern, fiddle-leaf fig, gardenia, jackfruit, jasmine, money tree, mulberry, peace lily, persimmon, philodendron, plumeria, pomegranate, rubber plant, sago palm, sapodilla, soursop, spider plant, tamarind, tulsi, yam, yucca, ZZ plant, palm, poinsettia, oleander, ivy, fig, amla, jujube, lantana, rosemary, avocado, hoya, croton, schefflera, echeveria, chinese evergreen, coleus, calathea, alocasia, peperomia, areca palm, christmas cactus, sugarcane, tomato, eggplant, pepper, banana, kalanchoe]
facts:
  description: Mealybugs are soft, slow sap suckers covered in white wax.
  symptoms:
    - White, fluffy, cottony clumps sit in leaf joints, on stems and under leaves.
    - The bugs are oval, 2–5 mm long and look dusted with flour.
    - Leaves turn yellow and sticky, with ants and sooty mould.
    - Females have waxy filaments around the body and lay eggs in cottony sacs, often under the calyx or where fruits touch.
    - On houseplants and succulents, sticky white fuzz like bits of cotton wool collects in crevices and the centre of rosettes.
    - On hibiscus, cotton and papaya, shoot tips are bunched and crinkled under a white, waxy crust.
  prevention:
    - Keep new plants apart for a few weeks, clear weeds and control ants.
    - On mango, band the trunk with slippery plastic in early winter to stop young mealybugs climbing.
  treatment:
    - Dab small colonies with rubbing alcohol on a cotton bud, prune out heavy ones and spray a locally approved soap or oil, following its label.
    - To control mealybug in cotton, clear congress grass and other weeds from the borders, and bag and bury the first infested plants. Parasitic wasps often finish the job. If it spreads, spray only the affected patches thoroughly with sulfoxaflor, buprofezin or profenofos, following the label.
    - To control mealybug on grapes, strip loose bark after pruning, band the trunks with glue and control ants. Release Cryptolaemus ladybirds or spray Lecanicillium in humid weather. For heavy attack use buprofezin or spirotetramat well before harvest, following the label.
    - {text: "To control mango mealybug in north India, dig round the trees in November and tie a 25–30 cm band of smooth polythene, greased at its lower edge, round each trunk by mid-December. Destroy the nymphs that gather below it.", conditions: [South Asia]}
    - For mealybug on papaya, tapioca or mulberry, destroy badly infested shoots, clear parthenium and control ants. The parasitoid Acerophagus gives lasting control of papaya mealybug, so use only neem oil or soap sprays, following the label.
    - For mealybug on custard apple, guava or pomegranate, prune infested twigs, band the trunk and control ants. Spray neem oil with soap, or buprofezin, into the crevices of young fruit, following the label.
    - Mealybug in paddy causes stunted, yellow patches with white wax under the leaf sheaths, mainly in dry fields. Flood the field, remove the worst hills and clear grasses from the bunds; spot-spray thiamethoxam if it spreads, following the label.
    - To control mealybug and scale in sugarcane, plant clean setts, strip the dry leaves at five and seven months and avoid repeated ratoons. After stripping, spray the stalks of bad patches with imidacloprid, following the label.
  life_cycle:
    - Most females lay eggs in a cottony sac.
    - The eggs hatch into crawlers.
    - The crawlers move to new growth and feed.
    - Most kinds mature in 1–2 months in warm conditions.
  cause: Mealybugs usually arrive on new plants, and thrive in warm, sheltered places on soft growth, often guarded by ants.
  control: To get rid of mealybugs on houseplants, isolate the plant, dab every white tuft with rubbing alcohol and spray insecticidal soap into the leaf joints, following the label. Check the roots and pot rim too, and inspect weekly for two months.
relations:
  controlled_by: [insecticidal soap, horticultural oil, neem oil, ladybird, sanitation]
