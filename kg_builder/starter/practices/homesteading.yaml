name: homesteading
kind: practice
category: growing system
aliases: [homestead, smallholding, hobby farm, self-sufficiency]
facts:
  description: Homesteading is producing much of a household's own food, and often its water and fuel, from its land. To get started, clear debts, plant a small vegetable garden and a few fruit trees, keep some hens and learn to preserve food, then add one new project a year.
  uses:
    - "One acre (0.4 hectare) is enough for a productive homestead: about a quarter in vegetables, a dozen or two fruit trees, berries, hens, rabbits, bees and perhaps two goats on bought hay. It is too small to graze a cow well. For income, grow salads, herbs, flowers or berries for direct sale."
    - Wooded acreage can give firewood, timber, posts, maple syrup, mushrooms on logs, nuts, honey and shade crops such as ginseng and ramps, and can carry pigs or goats in rotation. Have a forester walk it before you cut anything.
    - Use tree branches and untreated lumber scraps for firewood, kindling, wood-chip mulch, bean poles, hugelkultur beds, biochar or a wildlife pile. Never burn, chip or bury painted, glued or pressure-treated wood; take it to a waste site.
    - A clay deposit on your land, including blue clay, is useful for sealing ponds, building cob walls and ovens, and making bricks or pottery. Test it by bending a moist coil round a finger. Blue-grey colour means long waterlogging, so that ground is poor for trees and septic fields.
    - Hydroponics is practical on a homestead for salad greens, herbs and greenhouse tomatoes, above all where soil is poor or water scarce. It depends on bought nutrients and usually power, and does not pay for staples such as potatoes and grain. Try a pumpless lettuce tub first.
    - Split firewood and stack it off the ground, covered on top and open at the sides, for one to two years, until it is under 20% moisture. Dense woods such as oak, ash and beech give most heat. A cord is a stack of 3.6 m³ (128 cubic feet).
    - The usual ways to earn from a small homestead are eggs, salad greens, berries, cut flowers, seedlings, honey, mushrooms and breeding stock, sold direct. Find customers before scaling up, count your labour, and check the rules for meat, milk and processed food.
    - Pigs clear and dig rough ground, goats strip brush, sheep and geese mow grass, ducks eat slugs and chickens scratch out weeds and grubs. Move each on as soon as the job is done, before the soil is left bare or compacted.
    - A quarter of an acre can hold a large vegetable garden, several dwarf fruit trees, berries, a few hens or rabbits and a beehive. Five acres adds pigs, sheep or goats, or a cow with some bought hay.
    - To make butter, shake or whisk cream at about 13–16 °C until the fat separates from the buttermilk, then knead it in cold water until the water runs clear. A litre of heavy cream gives about 400 g.
    - To render lard or tallow, chop cold fat finely and melt it on low heat for several hours without browning. Strain it through cloth into jars. The fat keeps for months in a fridge and a year frozen.
    - To make cider vinegar, press apples and let the juice ferment to cider, then add some live vinegar and leave it under a cloth for one to three months. Do not use it for canning, as its acidity is unknown.
    - To cure a rabbit or sheep hide, scrape off all flesh, salt it heavily, then soak it in an alum or bought tanning solution. Oil it and stretch it repeatedly as it dries to keep it soft.
  planting_method:
    - On newly bought land of a few acres, spend the first year watching sun, wind, frost and water, and test the soil and well. Put in water, access and fencing first, then a kitchen garden and fruit trees near the house. Lease or mow the rest until you are ready for livestock.
    - To make a wooded lot less wooded, check felling rules, mark the best trees to keep and have a forester value the timber. Take out dead, crooked and crowded trees first, and let goats or pigs clear the undergrowth. Bulldozing is quick but strips topsoil, so keep it for building sites.
    - If you rent and cannot dig up the yard, grow vegetables in 20–40 litre grow bags, buckets or straw bales on a sunny patio or drive, with trellis for climbers. Tomatoes, beans, courgettes, chard, salads and herbs give the most, and all of it can move with you.
    - An urban or suburban homestead can hold raised beds, trained fruit trees, berries, compost, rain barrels and, where allowed, a few hens, quail, rabbits or a beehive. Test the soil for lead, check by-laws and keep the front tidy.
    - "To grow your own grain, sow wheat, rye or oats on a clean, sunny plot: 100 m² gives about 20–40 kg. Cut it when golden, dry it in sheaves, beat it out on a tarpaulin and winnow it. Maize is the easiest to harvest by hand."
    - If you have inherited or bought a farm and are new to farming, talk first to the extension service, the previous operator and neighbours. Test the soil and check leases, water rights and taxes. Renting out the fields for a year or two gives income while you learn and try one small enterprise.
    - The best survival or staple crops for a home plot are potatoes, sweet potatoes, maize, dry beans and winter squash, which give the most calories and store without power. Add cabbage, kale and onions.
    - To turn an old field into a garden, test the soil, mow it short and cover it with a tarpaulin for several months, or plough and sow a cover crop. Expect wireworms at first, so delay potatoes for a year or two.
  feed:
    - The easiest first livestock for a homestead are laying hens, then rabbits, ducks or two weaner pigs reared over one summer. Goats and sheep need good fences and winter hay, and a milk animal ties you to daily milking. Have housing, water and feed ready before any animal arrives.
    - To grow some of your own animal feed, plant maize, sunflowers, field peas, pumpkins, fodder beet and kale, and make hay. Good pasture can feed sheep and cattle entirely, but hens and pigs still need a protein source and minerals.
  yield: Growing most of one person's vegetables takes about 100–200 m², and a whole plant-based diet about 0.1–0.2 hectare of good land. Potatoes, sweet potatoes, maize, beans and squash give the most food for the space and store well.
  storage:
    - Preserve a homestead harvest by freezing, drying, fermenting, pickling or cool storage. Only acid foods such as fruit, jam and pickles are safe to can in boiling water; vegetables and meat need a pressure canner and a tested recipe, because of botulism.
    - A root cellar keeps carrots, beets, potatoes and cabbage for months in dark, humid air a few degrees above freezing, with some ventilation. Store apples separately, keep onions and garlic dry, and keep squash and sweet potatoes warmer, at about 13 °C.
    - To dry fruit, vegetables or herbs, slice them thinly and use a dehydrator or screened solar dryer at about 50–60 °C, or 35–40 °C for herbs, until leathery or brittle. Blanch vegetables first, and store in airtight jars in the dark.
    - To make sauerkraut, mix shredded cabbage with 2% of its weight in salt, pack it under its own juice and keep it at 18–22 °C for two to four weeks. Then keep it cold. Discard it if it turns slimy or grows coloured mould.
  harvest: To clean produce before selling it, rinse roots and salad greens in cold drinking-quality water, changed often, then drain and chill them in clean crates. Do not wash berries, tomatoes, basil, cured onions or storage potatoes; brush or wipe them. Use no soap, and follow local food safety rules.
  housing:
    - Before buying land for a smallholding, check its water supply and rights, legal access, flood risk, soil, slope, past use and the rules on livestock and building. Visit in the wettest season. Reliable water matters more than size.
    - To live off the grid, cut your energy use first, then size solar panels and batteries for the darkest month, with a generator as backup. Heat and cook with wood or gas, and plan a well or rainwater tank and a legal septic or composting toilet.
    - The most useful homestead tools are a spade, fork, hoe, wheelbarrow, loppers, pruning saw, fencing pliers and a drill. Under about two hectares a mower or two-wheel tractor is enough, and it is cheaper to hire a big tractor when needed.
    - In a homestead's winter, insulate or drain outside pipes, lay in hay, feed and firewood, mend fences and tools, prune apple and pear trees, and plan and order seed. Keep some days' water stored for livestock in case the power fails.
    - A smallholder can go on holiday with large feeders and waterers, an automatic coop door and timed irrigation, but someone must still check the animals daily. Leave written instructions and the vet's number. Milking animals need a trained sitter.
    - "You can homestead while working full time if you start with low-labour things: a few hens, mulched beds, fruit trees and bees. Automate the water, add one project a year, and leave dairy animals until someone is at home."
    - To stop mud round gates, troughs and barns, divert roof water, scrape down to firm ground, lay geotextile, and cover it with 15–20 cm of compacted crushed stone. Keep stock off pasture when it is sodden.
    - To maintain a gravel drive or farm track, keep it crowned so that water runs off, clear the ditches and culverts, and dig out potholes before refilling with angular crushed stone.
    - Dispose of dead livestock promptly by a knacker or renderer, or by deep burial or composting where the law allows; on-farm burial is banned in the UK and EU. Ask a vet about any sudden death before moving the carcass.
    - Do not graze heavy stock, drive, or plant trees or vegetables on a septic drain field. Keep it in mown grass or shallow-rooted flowers.
  pests:
    - To keep stray and roaming cats away, remove food and secure bins, cover bare soil with netting or prickly twigs and use a motion-activated sprinkler. Keep chicks under mesh. Scent repellents soon fade; never use poison or mothballs, and ask a shelter about neutering strays.
    - To keep rodents out of animal feed, store it in metal bins with tight lids, sweep up spills, and take feeders in at night. Use snap traps in boxes, as poison can kill cats, owls and hens.
    - To settle a barn cat, adopt a neutered, vaccinated adult and confine it in the barn for two to four weeks with food and litter. Keep feeding it daily after release. Cats catch mice and songbirds but seldom adult rats.
  water:
    - Test a homestead well for bacteria and nitrate every year and after floods. Keep it at least 30 m from, and uphill of, septic fields, latrines, manure heaps and animal pens, with a sealed cap above ground level.
    - A creek on your land can water stock and crops, feed a pond or ram pump and, with enough fall, drive a small turbine. Check water rights and flood maps first, as taking or damming water usually needs a permit. Fence animals off the banks and test the water.
    - To keep livestock water from freezing, use a thermostatic tank heater or an insulated trough in the sun. Without power, use black rubber tubs, which let you knock the ice out, and refill twice a day.
    - Spring or creek water is not safe to drink just because it is clear. Box the spring against surface water, fence out animals, test for bacteria and nitrate, and filter and disinfect or boil it.
  toxicity: Never eat a foraged plant or mushroom unless you are certain of it from several features and have had it checked by someone experienced. Hemlock resembles wild carrot and parsley, and phone apps make mistakes.
  varieties:
    - The quietest animals for a small backyard are rabbits, Coturnix quail and Muscovy ducks, followed by hens without a rooster. Guinea fowl, geese, peafowl and goats are too loud for close neighbours.
    - The best meat animals for a small space are rabbits, ready at 10–12 weeks, quail at 7–8 weeks and broiler chickens at 6–8 weeks. Two weaner pigs raised over a summer give the most meat without overwintering any stock.
