name: permaculture
kind: practice
category: growing system
facts:
  description:
    - Permaculture is a way of designing farms and gardens to work like natural ecosystems, with perennial plants, stored water and recycled waste.
    - "Permaculture zones arrange a site by how often it is visited: zone 1 by the house for herbs and salads, 2 for hens and fruit, 3 for main crops and pasture, 4 for woodland and 5 left wild. Its three ethics are earth care, people care and fair share."
    - Permaculture was named by the Australians Bill Mollison and David Holmgren in the 1970s, from permanent agriculture. It is a way of designing a whole site, whereas organic farming is a set of rules about inputs.
    - "Permaculture is worth trying for its practical gains: less watering, digging and bought input, better soil and more wildlife. Evidence for its yields at farm scale is limited and it takes much labour, so it is one useful approach and not a complete answer to feeding the world."
  planting_method:
    - To start in permaculture, watch how sun, wind and water cross the site, put what needs most care nearest the house and keep the soil covered.
    - "To start actually doing permaculture, draw a map of your site with its sun, slope and water, and list what you want from it. Then do one small thing by the door: sheet-mulch a bed, start compost, catch roof water and plant a fruit tree with herbs under it. Expand once that is thriving."
    - For a one-acre permaculture farm in a dry-summer climate such as California's, plan water first, with tanks, contour basins, drip lines and deep mulch. Plant a windbreak and fig, pomegranate, olive, almond and grape in the cool, wet season, and keep thirsty vegetables and hens close to the house.
    - To bring permaculture to a large farm, keep the paying enterprises going and change a few hectares at a time. Map contours and soils, then plan water, tracks, shelterbelts and fences in that order. Cover crops, rotational grazing and tree rows give the quickest gains.
    - To turn a city lot into a permaculture garden, first test the soil for lead and note where the sun falls. Grow vegetables in raised beds of clean soil, cover the rest with cardboard and wood chips, and add dwarf fruit trees, berries, climbers on the fences, compost and a rain barrel.
    - {text: "For permaculture in the wet tropics, keep soil covered, since heavy rain strips nutrients. Plant on mounds with drains, hold slopes with vetiver, and layer coconut, jackfruit, banana, papaya, cassava, taro and sweet potato. Chop and drop gliricidia or pigeon pea for mulch.", conditions: [tropics]}
    - A banana circle is a pit about 2 m wide and up to 1 m deep, filled with prunings and mulch, with bananas or plantains, papaya and sweet potato planted on its rim. It soaks up greywater and waste. Keep it topped up, and thin each clump to three stems.
    - A Sepp Holzer style seed mix has no fixed recipe. It combines deep-rooted soil builders such as lupin, clover, sweet clover and vetch with radish, turnip, lettuce, grains and bee flowers, broadcast on freshly made beds or terraces. Choose kinds that suit your climate and are not invasive.
    - A herb spiral is a stone-edged mound about 2 m wide and up to 1 m high. Put rosemary, thyme and sage at the dry top, and parsley, chives and coriander at the moist base. Keep mint in a pot.
    - A keyhole garden is a round raised bed about 2 m across, with a notch leading to a compost basket in the middle. Scraps and washing water go in the basket and feed the bed, which suits leafy vegetables in dry places.
    - For permaculture in a desert or dry climate, plant in sunken basins fed by run-off, put up windbreaks, mulch with stone or wood chips and establish hardy nurse trees first. Grow vegetables in the cool season, under light shade.
    - For permaculture in a cold climate, shelter the site from wind, keep fruit out of frost hollows and use sunny walls and tunnels. Rely on hardy apples, plums, haskap, currants, hazel and rhubarb, and on roots that store.
    - Seed balls are seeds rolled in about five parts clay to one of compost and dried. Scatter them on bare ground just before rain. They suit clover and tough local wildflowers but fail in thick grass.
  yield: Compared with a conventional garden, small-scale permaculture usually yields less in its first three to five years, then gives a wider range of food for less work and fewer inputs. Well-tended annual beds still give more vegetables and calories for the area, so most people combine the two.
  soil:
    - "Plain cardboard and newspaper are good for sheet mulching: they smother weeds and rot within a year, and modern black inks are of little concern. Remove tape, avoid glossy, waxed or grease-proof kinds, wet one layer well and cover it with mulch. They can shelter slugs and termites."
    - Hard-working plants that cultivate soil for you are daikon or tillage radish, chicory, alfalfa and sweet clover, whose taproots open compacted ground, and cereal rye, whose fine roots crumble topsoil. Cut them down and leave the roots to rot.
    - Chop and drop means cutting leafy plants such as comfrey, pigeon pea or weeds and leaving them as mulch where they fall. Do it before they seed and when rain is coming, and leave out diseased plants and those that root from pieces.
    - So-called dynamic accumulators, such as comfrey, nettle and dandelion, are said to mine nutrients from deep soil. They do make good, mineral-rich mulch, but there is little evidence that they add more than other leafy plants.
  water:
    - For bad drainage and mosquitoes, lead water into a planted rain garden or mulch-filled basin that empties within two days, too fast for larvae, or dig one permanent pond with fish. Plant willow, elder or sedges in wet spots and raise the vegetable beds.
    - Keyline design rips the soil with a narrow subsoiler slightly off the contour, to spread rain from wet valleys towards dry ridges. It suits large, compacted pastures and disturbs less ground than swales.
  varieties:
    - Useful plants that nearly every food garden should have are perennial herbs such as chives, thyme and mint, a fruit tree, berry bushes, rhubarb or another perennial vegetable, comfrey for mulch, clover for nitrogen, and calendula or borage for insects.
    - Perennial vegetables for a permaculture garden include asparagus, rhubarb, sorrel, Jerusalem artichoke, walking onion, lovage and perennial kale in cool climates, and moringa, chaya, taro, chayote and Malabar spinach in hot ones.
  companions: "A permaculture guild is a group of helpful plants round a tree: clover to fix nitrogen, comfrey to cut for mulch, yarrow or fennel for insects, and chives or daffodils at the edge. Keep a mulched, plant-free ring round a young trunk."
