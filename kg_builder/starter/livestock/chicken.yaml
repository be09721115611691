name: chicken
kind: livestock
category: poultry
scientific_name: Gallus gallus domesticus
synonyms: [Gallus domesticus, Gallus gallus]
aliases: [hen, rooster, cockerel, chick, pullet, chook, laying hen, bantam, murgi, murga, kozhi, मुर्गी, gallina, pollo, 鸡, layer hen, layer chicken, country chicken, desi murgi, layer, backyard chicken, chickie, kienyeji, kuku, road runner chicken, village chicken, indigenous chicken, roo, chiken, point of lay]
facts:
  description:
    - The chicken is a sociable, ground-scratching bird and the most numerous farm animal in the world.
    - "Hens are fairly quiet: they cluck through the day, cackle for 5–15 minutes after laying at about the loudness of conversation, and are silent at night. Roosters crow loudly from before dawn. With close neighbours keep only hens of calm breeds such as Orpington or Australorp."
    - "Chicks communicate by their calls: soft peeping and trilling mean contentment, loud steady cheeping means they are cold, hungry or alone, and a sharp trill means alarm. A chick that cries when you leave and runs to your hand has imprinted on you; this is harmless, but it needs other chicks for company."
    - To tame chickens and get them used to being picked up, sit quietly with them daily and offer treats from your hand. Never chase them or grab from above. Lift a hen with both hands over her wings, tuck her against your body, and put her down once she is calm.
    - Chickens flapping, running and bumping chests are playing or settling rank, and rarely hurt themselves. Remove sharp wire ends, keep roosts low for heavy birds and give them clear, soft ground to land on.
    - The pecking order is the ranking in a chicken flock that decides who eats and roosts first. Brief pecks and chases are normal, and flare up for a week or two whenever birds are added or removed.
    - A young chicken is a chick, a female under a year a pullet, and a young male a cockerel. An adult female is a hen, an adult male a rooster or cock, and a castrated male a capon. A group is a flock, and chicks hatched together are a brood.
    - "Chickens can fly only in short bursts, enough to reach a fence or low branch. They see colour well but are almost blind in the dark, and have no teeth: food is stored in the crop and ground in the gizzard."
    - A broody hen that puffs up, growls and screeches like a dinosaur when you approach the nest is behaving normally and is not ill. Wear gloves to collect the eggs, and lift her off daily to eat and drink.
    - A chicken's comb and wattles shed heat and signal health and maturity. Hens with white earlobes usually lay white eggs and those with red lobes brown. Brown and white eggs have the same food value.
    - "Chickens do not urinate: the white cap on their droppings is their urine. Droppings and eggs leave by the same opening, the vent, but the egg passage closes off the gut during laying."
    - Young chicks often fall asleep suddenly, flat on their fronts with wings out, and hens sunbathe on their sides with one wing spread. Both are normal if the bird gets up briskly when disturbed.
    - Chicks grow wing feathers in their first week, look patchy at three to four weeks and are fully feathered at about six. Their cheep changes to a cluck at around 10–16 weeks.
    - A noisy hen is usually singing her egg song after laying, waiting for a nest box, raising an alarm or begging. Add nest boxes, keep the coop dark until a reasonable hour, give her things to peck, and never reward shouting with treats. Some hens are simply loud.
    - "Chicken sounds have set meanings: a repeated buk-buk-ba-gawk follows laying, sharp cackling warns of a ground predator, a long shriek warns of a hawk, and a growl comes from a broody hen. Soft murmurs show contentment. Rattling or wheezing means illness."
    - Chickens have no teeth. Food is stored in the crop, mixed with acid in the proventriculus and ground with grit in the muscular gizzard. Droppings and eggs both leave by the vent, or cloaca.
    - Brown and white eggs are equally nutritious; shell colour depends on the hen's breed. Hens with white earlobes usually lay white eggs. Yolk colour depends on the diet.
    - The parts of an egg are the shell, two membranes, the air cell, the white (albumen) and the yolk. The white strings, called chalazae, hold the yolk in place and are not an embryo.
    - Roosters crow to claim territory and show rank. An internal clock sets them off shortly before dawn, but they also crow through the day and in answer to lights, noise and rivals.
    - A broiler is a chicken bred for meat and a layer one bred for eggs. A capon is a castrated male, and a Cornish game hen is a broiler killed very young. Straight run means unsexed chicks.
    - Cage-free hens live loose inside a barn, free-range hens also have some outdoor access, and pasture-raised hens spend much of the day on grass. Organic hens have outdoor access and organic feed.
    - Chickens see in full colour, including ultraviolet, but very poorly in the dark. Most have four toes on each foot; Silkies, Dorkings and Faverolles have five.
    - A hen that squats with her wings spread when you approach is showing the mating posture. In a pullet this means that her first egg is likely within a week or two.
    - A chicken lying on its side in the sun with a wing and leg stretched out is sunbathing, and one thrashing in dry soil is dust bathing. Both are normal, and it will jump up if disturbed.
    - Chickens wipe their beaks on the ground to clean and hone them, which is normal. A rooster that drops a wing and shuffles round a hen is courting, and one that clucks over food is calling her to it.
    - Chickens can recognise dozens of flock mates and their keepers, and soon learn to come to a call. Train them with the same sound and a small treat each time.
    - Inside a hen, the yolk leaves the ovary and passes down the oviduct, gaining its white in about three hours and its shell in about twenty. Only the left ovary works. A chick develops from a spot on the yolk and feeds on the yolk.
    - Chicken breast is white meat because those muscles are used only in short bursts. Legs and thighs are dark because they work constantly and hold more myoglobin, an oxygen-storing protein.
    - Chickens are not given growth hormones, which are banned for poultry in the United States and Europe. Modern broilers grow fast because of selective breeding and diet.
    - "Chickens have ears: small openings behind the eyes, hidden by feathers. Chickens hear well and can smell and taste, but hardly sense sweetness or the heat of chillies."
    - Chickens cannot sweat, so they cool down by panting and holding out their wings. Chickens have no waterproof plumage or webbed feet, and soon become waterlogged if they try to swim.
    - Chickens sleep at night on a perch, often with the head tucked under a wing. Roosting off the ground is an instinct that keeps them from predators.
    - "The life cycle of a chicken has four stages: egg, chick, young bird (pullet or cockerel) and adult. A fertile egg hatches in 21 days, and a hen starts laying her own eggs at about five months."
  family: Phasianidae
  origin:
    - The chicken was domesticated from the red junglefowl of South-East Asia.
    - China, the United States and Brazil produce the most chicken meat, and China the most eggs.
    - Georgia, Alabama, Arkansas and North Carolina raise the most broiler chickens in the United States, and Iowa is a leading state for eggs.
    - The natural habitat of the chicken's wild ancestor is forest edge, scrub and bamboo thicket in tropical Asia, where it feeds on the ground and roosts in trees. A farm chicken's home is called a coop or henhouse.
    - Andhra Pradesh and Tamil Nadu are the leading egg-producing states of India. More than 25 billion chickens are alive in the world at any time.
  uses:
    - Chickens are kept for eggs and meat, and their manure makes rich compost.
    - Chickens help in a yard by eating insects and weed seedlings, scratching over empty beds, turning compost and making manure. They also dig up seedlings, scatter mulch and strip small lawns, so fence off vegetables and let them in only after harvest or in a movable pen.
    - Chicken manure is rich in nitrogen and burns plants when fresh. Compost it with the bedding for about six months before using it on vegetables, or dig it into empty beds in autumn.
    - A large hen's egg has about 72 calories, 6 g of protein and 5 g of fat, with vitamins B12 and D and choline. Cooked skinless chicken breast has about 165 calories and 31 g of protein per 100 g.
  varieties:
    - Good laying chickens are Leghorn, ISA Brown and Australorp, while Rhode Island Red, Plymouth Rock, Orpington and Sussex are easy dual-purpose breeds for beginners.
    - Cornish Cross broilers are the usual meat chickens, and Kadaknath and Aseel are hardy Indian breeds.
    - When choosing chicks at a store or hatchery, pick lively, bright-eyed ones with clean vents, straight toes and beaks and a dry, closed navel. Avoid any that stand hunched, sleepy or gasping. Buy sexed pullets vaccinated against Marek's disease if you want only hens.
    - Chicken breeds that lay blue eggs are the Araucana, Ameraucana and Cream Legbar. Easter Eggers lay blue or green, Olive Eggers olive, and Marans and Welsummers dark brown. Shell colour comes from the breed and makes no difference to taste or food value.
    - For meat with few eggs, keep Cornish Cross broilers, ready at 6–8 weeks, or slower Ranger types, ready at 9–12 weeks; both are killed before they lay. For a breeding flock of meaty, poor layers choose Cornish (Indian Game), or simply raise cockerels.
    - "Bantams are miniature chickens, a quarter to a half of normal size, and make good backyard birds: they need less room and feed and do less damage to a garden. Their eggs are small, many go broody, and they fly well and need protection from hawks and cats."
    - Favourite backyard chicken breeds are the Buff Orpington, Australorp, Plymouth Rock, Sussex and Wyandotte, which are calm, hardy and lay 180–280 eggs a year. Silkies, Cochins and Brahmas are the gentlest with children but lay less.
    - Crossbred chickens are usually vigorous and fall between their parents in size and laying. A Barred Rock crossed with a Jersey Giant gives a large, calm, slow-growing brown-egg layer; if the mother is the barred parent, male chicks hatch with a white head spot.
    - {text: "For egg production in India, commercial layers such as BV-300 and other White Leghorn hybrids give about 300–320 eggs a year. For backyards, Gramapriya gives about 160–200, and Vanaraja, Giriraja and Kuroiler are dual-purpose.", conditions: [South Asia]}
    - The best chickens for eggs are brown hybrids such as ISA Brown, Hy-Line and Lohmann, and White Leghorns, at about 300 a year. Australorp, Rhode Island Red and Sussex lay 220–280 and live longer.
    - A dual-purpose chicken gives both eggs and a fair carcass, and a heritage breed is an old, slow-growing one that mates naturally. A sex-link is a cross whose male and female chicks hatch in different colours.
    - Hens that keep laying well beyond their second year are mostly traditional breeds, such as Australorp, Plymouth Rock, Sussex, Rhode Island Red and Wyandotte. Expect 10–20% fewer eggs each year. Commercial hybrids lay more at first but fall off sharply after two years.
    - For meat chickens that you can breed yourself year after year, keep Bresse, New Hampshire, Delaware, Sussex or Plymouth Rock, or put a Cornish (Indian Game) rooster over such hens. Expect table weight at 16–20 weeks. Commercial broilers do not breed true.
  feed:
    - Feed laying hens about 110–130 g a day of a complete layer feed with 16–18% protein, with grit and oyster shell on the side.
    - Give chicks a starter feed of 18–20% protein until 6–8 weeks, then grower feed, and layer feed only from about 18 weeks.
    - Chickens can eat leafy greens, pumpkin, melon, berries, cooked rice, oats and a little bread, but keep treats and scraps under a tenth of their diet.
    - Some countries, including the UK, ban feeding kitchen scraps to chickens.
    - Scratch grain and spent brewing grain are only extras for chickens, as they lack the calcium and balance of a layer feed.
    - Let chickens peck at growing grass, as long clippings can block the crop.
    - A laying hen eats about 120 g (a quarter of a pound) of feed a day, so six hens finish a 20 kg bag in about four weeks. Bantams eat half as much, and all eat more in cold weather. Leave feed out all day; much faster use means spillage, rats or wild birds.
    - The best scraps for chickens are leafy greens, squash and its seeds, melon, cucumber, ripe tomato, berries, apple, peas, sweet corn, cooked rice, oats and cooked egg. Give only what they clear in 15 minutes, after they have eaten their feed, and where the law allows kitchen scraps.
    - A home-made layer feed recipe by weight is about 58% maize, 24% soybean meal, 7% wheat or rice bran, 9% limestone grit, 1.3% dicalcium phosphate and 0.3% salt, with a vitamin, mineral and methionine premix. Soybeans must be heat-treated. Grain alone will not keep hens laying.
    - "Choose chicken feed by the label and not the brand: a complete layer feed with 16–18% protein and 3.5–4.5% calcium, milled within the last two months. Pellets waste least, crumbles suit young birds and bantams, and whole-grain mixes let hens pick out only their favourites."
    - Spent grain or mashed barley from brewing is safe for chickens if fed fresh, or dried or frozen, since it sours and moulds within a day or two. It is fibrous and low in energy, so keep it to about a tenth of the diet. Leave out the hops.
    - Chicks need only starter feed, but from about two weeks can have tiny treats of chopped boiled egg, oats, soft greens or a few mealworms. Give chick grit as soon as they eat anything besides starter, and keep treats under a tenth of their food.
    - Grass clippings are fine for chickens to forage through if they are short, fresh, thinly scattered and from an unsprayed lawn, and the birds have grit. Long strands can block the crop, and heaps soon turn mouldy, so rake out what is left.
    - Good forage and ground cover to sow for chickens, or behind a chicken tractor, is white clover, alfalfa, chicory and ryegrass, with buckwheat, millet or cowpea in summer and oats or rye in the cool season. Let it reach 10–15 cm before the birds return.
    - "Grit and oyster shell do different jobs for chickens: flint or granite grit grinds food in the gizzard, while oyster shell or limestone supplies calcium for eggshells. Offer each in its own dish. Baked, crushed eggshells can be fed back too."
    - Medicated chick starter contains a coccidiostat that helps prevent coccidiosis, and is worth using for chicks on litter. Use unmedicated starter if the chicks were vaccinated against coccidiosis, and never feed medicated starter to laying hens.
    - For a flock of mixed ages, feed everyone grower or all-flock feed and put oyster shell out separately for the hens. Layer feed has too much calcium for chicks and damages their kidneys.
    - A growing pullet eats about 12 g of feed a day in week one, 30 g at four weeks, 50 g at eight, 65 g at twelve and 85–90 g at eighteen. In all, allow about 2 kg of chick mash and 5 kg of grower mash a bird before laying.
    - To ferment chicken feed, cover it with water for two or three days, stirring daily, and feed it when it smells pleasantly sour. It cuts dust and waste but is not essential. Throw out any that is mouldy.
    - Chickens can eat bananas, apples, grapes, strawberries, watermelon, mango, cabbage, carrots, ripe tomatoes, cooked potato and cooked beans. Chop hard pieces, and give bread, pasta and dairy foods only in small amounts.
    - Chickens are omnivores and naturally eat insects, worms, seeds, grass and even mice and frogs. Free range supplies only a small part of a modern hen's needs, so she still needs layer feed to lay well.
    - Chickens can eat ripe tomatoes and sweet or hot peppers, seeds included, as they do not feel chili heat. Keep them from green tomatoes and the leaves and stems of both plants.
    - Chickens can eat cooked potatoes and peelings that are not green. Green or sprouted potatoes and potato leaves are poisonous even when cooked. Sweet potatoes and their leaves are safe.
    - Chickens can eat rice, cooked or raw; it does not swell and harm them. Rice, wheat, millet and sorghum are good energy foods but low in protein and calcium, so they cannot be the whole diet.
    - Chickens can eat a little bread, torn up and not mouldy. It fills them without nourishing them, and large lumps can clog the crop, so keep it as an occasional treat.
    - Chickens can eat cooked meat and fish and benefit from the protein when moulting, where the law allows it. Avoid raw, spoiled, salty or fatty meat. Much fish can taint the eggs.
    - Chickens can have small amounts of plain yoghurt or cheese, but digest milk sugar poorly, so much milk gives them diarrhoea.
    - Chickens can eat apples, pears, peaches, plums and cherries, including fresh windfalls. A few pips do no harm, but remove stones and clear away rotting, fermented fruit.
    - Chickens can eat oranges and other citrus in moderation, though most dislike them. They can also have pineapple, papaya, banana peel, grapes and raisins in small amounts.
    - Chickens can eat pumpkins, squash, courgettes and cucumbers raw, with skin and seeds. Split them open and remove what is left before it moulds. Pumpkin seeds are nutritious but are not a reliable wormer.
    - Chickens can eat cabbage, kale, broccoli, lettuce, chard, beet tops and chopped celery. Give spinach only in moderation, since it hinders calcium uptake, and expect loose droppings after much watery lettuce.
    - Chickens can eat peas and cooked green or dried beans. Raw dried beans, above all kidney beans, contain a toxin and must be boiled first; raw soybeans check growth.
    - Weeds that chickens can eat include dandelion, chickweed, clover, plantain, purslane, fat hen and wilted nettles. Do not give buttercup, nightshade, hemlock, ragwort or anything sprayed.
    - Herbs such as parsley, basil, oregano, mint, thyme and dill, and flowers such as calendula, nasturtium and rose, are safe for chickens. They are pleasant greens, but do not cure disease or keep mites away.
    - Mealworms, earthworms and black soldier fly larvae are good protein treats for chickens, at about a spoonful a bird a day. They are fatty, and some countries restrict feeding dried insects to poultry.
    - Chickens can eat sunflower seeds, shell and all, and unsalted nuts in small amounts. They are high in fat, and too many make hens overweight. Never feed mouldy peanuts.
    - Maize or cracked corn is a good energy food for chickens but has only about 8–9% protein. Hens fed mostly maize get fat, lay poorly and peck feathers, so give only a small handful each as scratch.
    - Cat and dog food are not poisonous to chickens but are too rich and salty for regular use. If you run out of feed, oats, cooked rice, scrambled egg and greens will do for a day or two.
    - Roosters can eat with the hens, but layer feed has more calcium than they need. For a flock with several males, give all-flock or grower feed and offer oyster shell separately.
    - Store chicken feed in a cool, dry, rat-proof bin and use it within about two months. Throw out feed that is damp, caked, musty or rancid. Hang feeders at the height of the birds' backs, and fill them only a third to a half to cut waste.
    - Switch pullets from grower to layer feed at about 18 weeks or at the first egg, mixing the two for a week. Leftover grower feed can be used up with oyster shell on the side.
    - During the moult, give chickens a feed of 18–20% protein, cut out scratch and handle them as little as possible, as new pin feathers are tender. Laying resumes in about two to three months, or in spring.
    - Chickens that refuse their pellets are usually filling up on treats or picking out grain. Give nothing else until afternoon, check that the feed is fresh, and dampen it into a mash for a few days.
    - If chicks have no starter feed, give crumbled boiled egg with finely ground oats or maize for a day or two. Newly hatched chicks live on their yolk for up to about 48 hours, but should have water and feed as soon as they are dry.
    - Feed pullets grower ration until about 18 weeks or the first egg, and layer feed after that, since its calcium can damage young kidneys. If the flock is of mixed ages, give all of them grower with oyster shell in a separate dish.
    - Chickens often kill and eat mice, frogs and small snakes, which is normal and seldom harms them. Never use rodent poison where hens could eat the bait or the bodies.
    - Eggshells can be fed back to hens for calcium. Dry and crush them so that they do not look like eggs, and offer them in a separate dish alongside oyster shell.
    - Chickens are omnivores. In the wild they scratch for seeds, shoots, fruit, insects and worms. On farms they eat a feed of maize or wheat with soybean meal, minerals and, for hens, limestone.
  water:
    - Give chickens clean water at all times from a raised drinker or nipples, shaded in summer and kept from freezing in winter.
    - The easiest automatic waterer for chickens is a lidded bucket or barrel fitted with poultry nipples or cups, one to every four or five birds, at head height. It stays clean for days and can be fed from a float valve. Tap the nipples to teach the birds, and check the flow daily.
    - To stop chickens' water freezing, use a heated base or a small de-icer made for drinkers, on a protected outdoor socket. Without power, use a black rubber tub in the sun and refill it morning and afternoon. Never add salt or antifreeze.
    - Chickens need nothing added to their water. Apple cider vinegar and garlic do not cure worms or infections, and vinegar corrodes galvanised drinkers. Poultry electrolytes help for a few days in heat or after travel.
    - Chickens can stay out in light rain, as their feathers shed it, if they have somewhere dry to go. Towel and warm any soaked chick, Silkie or moulting hen in cold weather.
  daily_water: 0.2–0.5 L
  housing:
    - A chicken coop should be dry, well ventilated and predator-proof, with 20–30 cm of perch per bird and a run of at least 1 m² per bird.
    - Provide one nest box, about 30 cm square, for every 4–5 hens, set lower than the perches.
    - Bed the coop with wood shavings or chopped straw, keep it dry, and give chickens a dust bath and shade.
    - Keep predators out with 12 mm welded mesh and a buried skirt, as ordinary chicken wire will not stop them.
    - Shut new chickens in the coop for a few days before letting them free range, and they will return to roost at dusk.
    - To add new chickens to a flock, quarantine them for 4 weeks, then pen them in sight of the others for a week or two before mixing.
    - Chicks can move outside at about 6 weeks, once fully feathered.
    - To keep chickens, check local rules, then build a dry, airy, predator-proof coop and run before buying three to six hens of a calm laying breed. Give layer feed, grit, oyster shell and clean water, collect eggs daily, shut the birds in at dusk and clean out weekly.
    - New chicken keepers most often regret building too small, trusting chicken wire against predators, giving too little ventilation and too many treats, and adding birds without quarantine. Build for more hens than you plan, make the coop easy to clean, and decide beforehand what to do with cockerels and old hens.
    - "Spring is the best time of year to start with chickens: chicks feather up as the weather warms, move outside at about six weeks and begin laying by autumn. Point-of-lay pullets of 16–20 weeks can be bought at any mild season and need no brooder."
    - "A small backyard or town garden can hold three hens: allow about 1.2 m² of coop and at least 3 m² of run, more if you can, with some shade and dry ground. Check by-laws and your lease first, keep no rooster, and store feed in a metal bin against rats."
    - A good chicken coop has vents high above the roosts, perches higher than the nest boxes, a dry floor, a door big enough to clean through, raccoon-proof latches and welded mesh over every opening. A roofed run, a droppings board and outside access to the nests save the most work.
    - For a cheap, simple chicken coop, build a box with a single sloping roof on legs 50–60 cm high, from pallets, reclaimed timber and roofing sheets. Leave a mesh-covered gap under the eaves for ventilation and hinge one wall for cleaning. Spend the money on welded mesh and latches.
    - An old shed converts well into a chicken coop. Cut mesh-covered vents near the roof, add a window, a pop hole about 30 × 35 cm, perches and nest boxes, and block every gap over 12 mm. Cover a wooden floor with sheet vinyl, and wall off any storage area against dust.
    - Flat-pack and prefab chicken coops sold online usually hold about half the birds claimed, and their thin wood, weak latches and poor vents last only a few years. Measure the floor, allowing 0.4 m² a hen, then paint the wood, upgrade the latches and add a bigger run.
    - Chickens can be housed in a detached garage with daylight, ventilation and a pop hole to an outside run, but they coat everything in dust and attract mice. Keep them away from exhaust fumes, fuel and antifreeze. An attached garage is a poor choice because dust and smell reach the house.
    - Chicken nesting box dimensions are about 30 × 30 × 30 cm (12 inches), or 35 cm (14 inches) for heavy breeds and 25 cm for bantams. Fit a 10 cm front lip and a sloping top, line it with straw or shavings, and put it in the darkest corner.
    - Make chicken roosts from smooth timber 5–8 cm wide with rounded edges, 45–90 cm above the floor and 30 cm from the wall. Keep them low for heavy breeds and Silkies, and avoid metal or plastic pipe, which is slippery and cold.
    - Ventilate a chicken coop all year through openings above the birds' heads, so that damp and ammonia escape without a draught on the roost. Condensation on the walls or a smell of ammonia means more vents are needed, even in winter.
    - Pine shavings, hemp and chopped straw are the best chicken bedding; coarse sand suits dry climates and can be sifted daily. Avoid hay, which moulds, and slippery newspaper. Lay it 10 cm deep and remove wet patches promptly.
    - To clean a chicken coop, scrape droppings from under the roosts every few days and change nest bedding weekly. Twice a year empty it, scrub with detergent, disinfect and let it dry. Wear a dust mask. A smelly coop is nearly always a wet or stuffy one.
    - To keep chickens dry and a run free of mud, roof it or stretch a sloping tarpaulin over it, screen the windward side, lead roof water away and lay 10–15 cm of wood chips. Hens cope with a shower as long as they have a dry coop to go to.
    - A chicken tractor is a floorless, movable pen shifted to fresh grass every day or two. Keep it light, with wheels, shade and a mesh skirt against diggers. Where winters are snowy, use it in the growing season only, or park it on deep bedding with three sides covered.
    - To get chickens to go inside a new coop or tractor at night, lift them onto the roost at dusk for about a week, or put a small light inside to draw them in. Make sure the ramp is shallow and cleated. If settled hens suddenly refuse, look for red mite or a predator.
    - Chickens that stay in the coop and will not come out are usually new to it, frightened by a predator, bullied, or avoiding snow and wind. Leave the door open, scatter grain outside and give them cover to stand under. Check any single bird that stays in for broodiness or illness.
    - Chickens locked out of the coop or missing overnight often survive by roosting in a tree or hiding under bushes, and come back at dawn. Search nearby with a torch, leave feed and water out and call them in the morning. A pile of feathers means a predator; one missing hen may be on a hidden nest.
    - To integrate new or younger chickens, wait until they are nearly adult size, at 12–16 weeks, and add at least two together. Keep them behind mesh in view of the flock for two weeks, then mix them on open ground with extra feeders and hiding places. Step in only if blood is drawn.
    - Chicks within about two weeks of each other in age can usually share a brooder at once, if there is room and a second feeder. With a bigger gap, divide the brooder with mesh until the small ones are feathered, and watch for trampling and pecking.
    - Chicks can have short, watched outings on warm days from 3–4 weeks and live in a secure run from six weeks. Let them free range only at about 10–12 weeks or more, when they are too big for cats and crows and know their coop. With a mother hen they can range earlier.
    - A single chicken gets lonely and stressed, so keep at least three. If one hen is left alone, find her two calm companions or rehome her to a flock. A hen that suddenly keeps apart from the others is usually ill, broody or being bullied.
    - To transport chickens, use ventilated crates or boxes with straw, dark and snug enough to stop them sliding. Travel in the cool of the day, out of wind, sun and exhaust fumes. They manage four hours without feed or water; on longer trips offer water at stops. Check animal movement rules.
    - To clip a chicken's wing, spread it and cut about half the length off the ten long outer flight feathers with sharp scissors, on one wing only. It is painless, but never cut a growing feather with a dark, blood-filled shaft. Repeat after each moult.
    - A fence 1.2 m high holds heavy chickens, but light breeds and bantams clear 1.8 m. To stop hens flying out, net the top or clip one wing, and leave no solid top rail for them to land on.
    - Make a chicken dust bath from a tub or tyre of dry soil and sand about 20 cm deep, with a little cold wood ash, and keep it under cover. Hens lying on their sides and kicking in the dirt are bathing, not having a fit.
    - Good plants around a chicken coop and run are tough shrubs and herbs such as mulberry, elder, currant, rosemary, lavender and clumping grasses, with a grapevine for shade. Hens destroy anything small, so cage young plants and put stones over the roots. Avoid yew, oleander, foxglove and rhododendron.
    - Good toys and boredom busters for chicks and hens are low perches, a dust bath, an unbreakable mirror, a clump of turf, a hanging cabbage and a heap of leaves to scratch through. Avoid string, small shiny objects and anything they can swallow.
    - To care for a feral or stray chicken, put out water and poultry feed at the same time each day and offer a safe, dry roost. Catch it after dark, check it for lice and wounds, and quarantine it from other birds for four weeks. Ask around in case it is lost.
    - To stop hens sleeping in nest boxes, set the roosts higher than the nests, give enough perch room, and block the boxes each evening for two weeks. Lift stragglers onto the perch after dark.
    - Chickens can share a yard with ducks, but give them separate sleeping quarters, since ducks wet the bedding, and keep drakes away from hens. Keep turkeys apart because of blackhead, and keep goats and sheep away from chicken feed.
    - {text: "For village or kienyeji chickens in Africa, the biggest gains come from Newcastle vaccination every 3–4 months, a raised night house, and keeping chicks penned with feed and water for their first 6–8 weeks. Add a handful of grain a day, with termites, greens or fish waste.", conditions: [Africa]}
    - For a layer house on deep litter, allow 4–6 hens per m², one nest to five hens, 10 cm of feeder space each and 16 hours of light. In hot countries run the house east to west, with low walls, mesh sides and a wide roof overhang.
    - For a family of four, four to six hens are enough, giving about 20–30 eggs a week in spring and summer and far fewer in winter. Check how many your town allows.
    - Chickens take about 10–15 minutes a day and a weekly clean. With a secure run, large feeders, two drinkers and an automatic door they can be left for a weekend, but someone should check water and collect eggs daily in hot or freezing weather.
    - Backyard eggs seldom cost less than shop eggs once the coop is counted. Each hen eats about 45 kg of feed a year, besides bedding and treatments, so keep chickens for freshness, manure and enjoyment.
    - An automatic coop door on a light sensor or timer shuts chickens in safely when you are out. Set it to close about half an hour after sunset, when all have gone in, and check the batteries and track regularly.
    - The best floor for a chicken coop is concrete, which keeps out diggers and washes clean, or raised plywood covered with vinyl. An earth floor suits deep litter if it is dry and has mesh beneath. Wire floors hurt feet and are draughty.
    - With the deep litter method, start with 10–15 cm of shavings, turn it weekly and add a fresh layer whenever it looks soiled, cleaning out only once or twice a year. It needs good ventilation and should never be wet or smell of ammonia.
    - Site a chicken coop on high, well-drained ground with summer shade and winter sun, close enough to the house to visit easily. Keep it away from neighbours' windows and wells, and observe any legal distance from boundaries.
    - Paint the outside of a chicken coop with ordinary exterior paint and let it dry and air fully before the birds return. Limewash or gloss paint inside seals the cracks where mites hide. Avoid creosote and old timber with lead paint.
    - Chickens turn a fixed run to bare earth within weeks. To keep some grass, allow 10 m² or more a bird, rotate between two runs, or grow it under low mesh-covered frames so that they can eat only the tips.
    - Free-ranging gives chickens exercise and free food but brings losses to predators and damage to gardens. They usually stay within 50–100 m of the coop. Letting them out for the last two hours of the day, while you are near, is a good compromise.
    - To keep chickens out of vegetable beds, use netting 1 m high with a floppy top, or hoops covered in mesh. Lay wire or stones flat round new plants. Smells and sprays do not deter them.
    - To introduce a dog to chickens, keep it on a lead outside the run and reward calm behaviour over several weeks. Never leave a dog that stares or chases alone with them. Cats seldom trouble grown hens but kill chicks.
    - To catch a loose chicken, wait until dusk and lift it from its roost, or walk it slowly into a corner. Train the flock to come by making the same call each time you shake a tin of grain.
    - Chickens that roost in trees or on top of the coop find it too dark, hot, crowded or mite-ridden, or have never learnt it is home. Put that right, then shut them in the coop and run for a week.
    - Rescued battery hens arrive bald, pale and unfit, but feather up in two or three months. Keep them apart from other birds at first, give the mash they are used to and low perches, and put them to bed until they learn.
    - Chickens make poor house pets, as they cannot be house-trained, shed much dust and carry salmonella. Keep brooders and sick birds in a garage or utility room, never in a kitchen or bedroom.
    - Bantams and large chickens can live together if they have space and are introduced young. Watch that crested and timid birds such as Silkies and Polish are not bullied, and do not keep a heavy rooster with bantam hens.
    - Six standard hens need a coop of about 2.4 m² (roughly 4 × 6 feet), 1.5 m of perch, two nest boxes and a run of 6–10 m². Double the indoor space where snow keeps them in for weeks.
    - Insulating a chicken coop is worthwhile only in very cold or very hot climates, and the roof matters most. Cover foam with boards, as hens eat it, and never seal the vents.
    - Keep chickens' water in the run, so that the coop stays dry, and their feed wherever it is safe from rain and rats. They do not eat or drink in the dark, so need neither inside if let out early.
    - A chicken coop ramp should be no steeper than about 30–35 degrees and at least 25 cm wide, with cross-battens every 10–15 cm. Lay a trail of grain up it to teach young birds.
    - Wood chips are the best cover for a chicken run, as they drain and slowly compost; coarse sand works under a roof. Straw and shavings turn to sludge in the rain, and sharp gravel or bare concrete hurts feet.
    - Chickens can work a compost heap, turning it and eating grubs while adding manure. Keep mouldy food, meat and poisonous plants out of it, and watch for rats.
    - Chickens do well in an orchard, where they eat fallen fruit and pests and get shade. Guard the roots of young trees from scratching, and take the birds out when spraying.
    - Chickens clean themselves by dust bathing and need washing only if badly soiled. Use warm water and mild soap, keep the head dry, and dry the bird fully before it goes out. They do not need jumpers, which stop them fluffing up.
    - To rehome an unwanted rooster, offer him through poultry clubs, feed stores or a sanctuary, and be honest about his temper. Never dump him, which is cruel and usually illegal. Buying sexed pullets avoids most of the problem.
    - When buying adult hens, look for bright eyes, a red comb, clean nostrils and vent, smooth legs and no lice. Thick, rough leg scales and spurs suggest an old bird. Avoid auctions, and quarantine newcomers for a month.
    - To return a chicken to the flock after illness or injury, wait until no raw skin shows, keep her in a crate within the run for a few days, then let her out at free-range time with treats scattered about.
    - Whether you may keep chickens depends on local by-laws, deeds and leases, which often limit numbers, ban roosters and set a distance from houses. Some countries require even small flocks to be registered. Ask the council first.
    - Chickens will not run away if let out for short periods, once they have lived in their coop for a week or two. Most stay within 50–100 m and return at dusk. Start an hour before sunset, and teach them to come to a shaken tin of grain.
    - Chickens sleep on the highest perch they can reach, squatting over their feet with the head tucked into the feathers, from dusk to dawn. Chicks sleep in a heap on the floor until about 4–6 weeks. Silkies and very heavy birds often stay on the floor.
    - A rogue hen that keeps escaping, roosting out or hiding her eggs has found a spot she prefers. Remove the hidden nest, shut her in the coop and run for a week with dummy eggs in the boxes, check the coop for mites and bullying, and clip one wing.
    - Hens can be left for a weekend with a secure run, plenty of feed and two waterers. For longer, have someone call daily to collect eggs and check the water and the birds.
    - Most house cats leave grown hens alone but will kill chicks and sometimes bantams. Keep young birds under a secure mesh lid or in a closed run until nearly full size.
  floor_space: 0.3–0.4 m² in the coop for backyard hens
  light:
    - Hens need 14–16 hours of light a day to keep laying through winter.
    - To keep hens laying in winter, use a small bulb on a timer to come on before dawn, making 14–16 hours of light in all. Never light the coop all night. Going without does no harm; the hens rest and start again in spring.
  temperature:
    - Adult chickens are most comfortable at 18–24 °C, and most stand frost without heating in a dry, draught-free coop.
    - Keep chicks at 32–35 °C in their first week, and lower the heat by about 3 °C a week.
    - Above about 30 °C chickens pant and lay less, and need shade, moving air and cool water.
    - In very cold or arctic winters, keep chickens of heavy, small-combed breeds such as Chantecler, Wyandotte or Buckeye in an insulated, draught-free but ventilated coop with deep litter, wide roosts and a heated drinker. Below about −25 °C (−13 °F) add a flat-panel heater; heat lamps start fires.
    - In hot, humid places such as the Gulf coast, chickens need an open-sided, shaded coop on well-drained ground, a breeze or fan and cool water. Choose light, large-combed breeds such as Leghorn, Fayoumi or Naked Neck, and anchor the coop against storms.
    - Chicks that are too hot pant, hold their wings out and keep far from the lamp; chicks that are too cold huddle under it and cheep loudly. Comfortable chicks spread out and chatter softly. Raise or lower the lamp, and always leave a cool end in the brooder.
    - Most chickens need no heater in winter, and manage at −15 °C (5 °F) or lower if they are dry, fully feathered and out of the wind. Give extra feed and unfrozen water, and screen the run. Damp causes frostbite, so leave the top vents open.
    - To cool chickens in a heatwave, give deep shade, several dishes of cool water, a fan and damp ground to lie on. Stand a limp, gasping bird in cool, not icy, water up to its breast and move it somewhere cool.
    - Chickens dislike snow but come to no harm in it. Clear a patch or lay straw so that they come outside, and keep Silkies and other fluffy breeds dry, as their feathers do not shed water.
  body_temperature: 40.6–41.7 °C
  reproduction:
    - Hens lay without a rooster, but for fertile eggs keep one rooster to about 8–12 hens.
    - A broody hen sits tight on the nest and stops laying; let her hatch 8–12 eggs, or move her to an airy wire-floored pen for a few days to stop her.
    - By 3–4 months a young rooster shows a larger, redder comb and pointed neck and saddle feathers, and soon begins to crow.
    - A pullet is about to lay when her comb reddens and she squats and explores the nest boxes.
    - Being broody is natural, but a hen sitting for weeks without fertile eggs stops laying, loses weight and attracts mites. Either give her eggs to hatch, or break her by keeping her in a raised wire-floored cage in daylight, with feed and water, for three to five days.
    - A hen may start crowing when she is top of a flock with no rooster, or when age or damage to her ovary lets male hormones dominate. She may stop laying and grow spurs and male feathers, but stays female. It needs no treatment if she is otherwise well.
    - A good rooster is healthy and true to breed, watches for predators, calls hens to food, mates without injuring them and never attacks people. Do not breed from an aggressive one, as temper is inherited.
    - An aggressive rooster seldom reforms, and is worst in his first spring. Move calmly, do not run or kick, and carry a board as a shield. Keep him away from children, whose faces he can reach with his spurs, and cull or rehome him if attacks go on.
    - A fertile chicken egg has a small white ring like a bullseye on the yolk, and an infertile one a solid dot. Fertile eggs taste the same, are safe to eat and do not develop unless kept warm. A hen stays fertile for about two weeks after mating.
    - To hatch eggs under a hen, move her at night to a quiet, floor-level nest, give her 8–12 marked fertile eggs all on the same day, and keep feed and water near. She leaves the nest once a day. Chicks hatch at 21 days, and she rears them for 5–8 weeks.
    - "Day-old chicks can be sexed reliably only by trained vent sexers, or by down colour in sex-linked breeds. Otherwise wait: cockerels show a bigger, pinker comb and thicker legs at 4–8 weeks. Straight run means unsexed, so expect half to be males."
    - A chicken and a duck cannot produce young together, even if they mate. A drake can badly injure a hen by trying, so separate them or give him enough ducks of his own.
    - You do not need a rooster for hens to lay eggs, and they lay just as many without one. He is needed only for chicks, though he also warns of predators. Many towns ban roosters for their noise.
    - Two roosters can live together if they grew up together, have plenty of room and have about ten hens each. Separate them if fights draw blood. Spare cockerels usually get on in an all-male pen out of sight of hens.
    - A rooster cannot be stopped from crowing, which starts at about 3–5 months and goes on through the day. Keeping him in a dark, ventilated, sound-damped box until morning muffles it. No-crow collars can choke him.
    - Hens with bare, sore backs are being over-mated. Keep at least eight to ten hens per rooster, fit cloth saddles, blunt his spurs and claws with a file, or pen him apart for a while.
    - Chickens mate when the rooster treads on the crouching hen and their vents touch for a second or two. The egg is fertilised inside her before the shell forms. A hen that squats as you reach for her is mature and about to lay.
    - To get a broody hen to adopt chicks, wait until she has sat for two or three weeks, then slip chicks under three days old beneath her after dark and remove the eggs. Check at dawn, and have a brooder ready in case she rejects them.
    - A hen cannot be made to go broody, but leaving dummy eggs in a dark, quiet nest in spring encourages her. Silkies, Cochins, Orpingtons and village hens sit readily, while Leghorns and hybrid layers rarely do.
    - A mother hen and her chicks are safest in their own pen for the first two or three weeks, with chick starter for all and shallow water. They need no heat lamp. Let them rejoin the flock while she is still protecting them.
    - Eggs from a supermarket will not hatch, because laying flocks have no roosters. Use clean, fertile eggs less than 7–10 days old that have not been chilled or washed.
  incubation: about 21 days
  breeding_age: 4.5–6 months
  longevity: 5–10 years
  weight: 1.5–4.5 kg, and under 1 kg for most bantams
  height: 0.3–0.6 m
  yield:
    - A good hen lays 5–6 eggs a week in her first year, and about 10–20% fewer each year after.
    - Hens stop laying because of short days, moulting, broodiness, heat, stress, poor feed, parasites or age.
    - Egg production per year is about 280–320 eggs for a commercial hybrid layer, 180–250 for pure laying and dual-purpose breeds, 120–200 for improved backyard birds and 40–80 for a desi or village hen.
    - "A pullet often lays her first egg and then nothing for several days. This is normal: laying is irregular, with small, soft or double-yolked eggs, for the first month or so. Give layer feed and oyster shell, and check for a hidden nest."
    - Newly bought hens usually stop laying for two to four weeks from the stress of the move. Give layer feed, quiet and dark nest boxes with a dummy egg. If they still do not lay, they may be too young, moulting, old or short of daylight.
    - If hens are not laying, check first for days shorter than 14 hours, moult and broodiness, then for too many treats, lack of water, heat, mites and worms. Also look for hidden nests and egg eating. A sudden drop with sneezing or misshapen eggs suggests disease and needs a vet.
    - To increase egg production, give a complete layer feed at 110–130 g a bird, constant cool water, oyster shell and 16 hours of light. Control mites and worms, avoid crowding and sudden changes, and replace hens after their second laying year.
    - A hen lays at most about one egg a day, as each takes 24–26 hours to form. Most start at 18–24 weeks old, and heavy breeds and Silkies at 7–9 months; pullets that mature in autumn may wait until spring.
    - To tell which hen is laying, look for a red, plump comb, a moist, wide vent and two to three fingers' width between the pelvic bones. To match eggs to hens, pen one at a time or put a camera on the nest; each hen's eggs keep much the same colour and shape.
    - To stop hens eating eggs, collect often, pad and darken the nests, put in ceramic dummy eggs and give oyster shell so that shells do not break. A roll-away nest box is the surest cure.
    - To get hens to lay in the nest box instead of on the floor or in hiding, keep them in the run until midday for a week, put dummy eggs in clean, dark nests and block the places they have been using.
    - Hens lay well for two or three years and then less each year, and most have nearly stopped by six to eight. Hybrids lay most at first but wear out sooner than traditional breeds.
    - Hens usually lay within about six hours of sunrise, a little later each day, and then skip a day. All wanting the same nest box is normal, and so is loud cackling afterwards.
    - A large chicken egg weighs about 57–65 g and has 6–7 g of protein. Pullets' first eggs are small and grow over some months; small eggs from older hens point to heat, too little water or too little protein.
    - Thin or soft eggshells come from too little calcium or vitamin D, heat, fright or age, and are common in new layers. Give layer feed with oyster shell on the side and cut out treats. An odd one is nothing to worry about.
    - A smear of blood on an eggshell is common with a pullet's first eggs or a very large one. Check her vent for a tear, pecking or prolapse if it continues. Tiny red specks on many eggs can be crushed red mites.
    - For clean eggs, keep nest bedding fresh, stop hens sleeping in the nests, keep the run free of mud and collect twice a day. Droppings on eggs from one hen suggest diarrhoea or worms.
    - A hen's eggs may become paler through the laying season and with age, heat or stress, which is harmless. Watery whites are usual in old hens and stale eggs. A sudden change across the flock suggests infectious bronchitis.
    - Fishy-tasting eggs come from rapeseed, flax or fishmeal in the feed, and green-tinged yolks from acorns or cottonseed. Remove the cause and the eggs return to normal in a week or two.
  egg_yield: 150–320 for most laying and dual-purpose breeds
  harvest:
    - Collect eggs once or twice a day; broilers are ready for meat at 5–8 weeks and traditional breeds at 16–24 weeks.
    - Commercial layers are replaced at 72–90 weeks, and backyard keepers usually retire hens at two to four years, in autumn as they moult. Old hens can stay as pets, be rehomed, or be killed humanely and stewed. Adding a few pullets each year keeps eggs coming.
    - "A spare rooster is worth processing: under about five months he can be roasted, and older birds make excellent stew and stock. Withhold feed for 8–12 hours, kill him humanely, then rest the carcass in the fridge for two days and cook it slowly."
    - To slaughter a chicken, stun it or dislocate its neck as shown by an experienced person, and bleed it at once. Scald at about 60–63 °C for a minute, pluck, gut without breaking the intestines, rinse and chill to 4 °C quickly. Never eat a bird that was sick.
    - A dressed chicken weighs about 70–75% of its live weight. Chill it for one or two days before cooking or freezing, or it will be tough.
    - To put down a suffering chicken humanely, take it to a vet or have an experienced keeper dislocate its neck. Do not drown, freeze or gas it at home. It is time when the bird cannot eat, drink or stand and is not improving.
  storage:
    - Eggs keep for 3–5 weeks in a fridge, and washed eggs must always be chilled.
    - An egg that floats in water is old and is best thrown out.
    - To clean eggs, brush dirt off dry, or wash them just before use in running water warmer than the egg; never soak them in cold water, which draws bacteria in. Against salmonella, keep nests clean, discard cracked eggs, refrigerate, cook until firm and wash your hands.
    - Clean, unwashed eggs keep about two weeks in a cool room, as their natural bloom seals the shell, and much longer in a fridge. Store them pointed end down. To keep a glut, beat the eggs and freeze them for up to a year.
    - "To test whether an egg is fresh, put it in water: a fresh egg lies flat, an older one stands on end and a stale one floats. Throw away eggs from a hidden nest of unknown age, and any that froze and cracked."
    - Very fresh eggs are hard to peel when boiled. Keep them a week or two first, or lower them into boiling water or steam and chill them straight afterwards.
    - Eggs laid by hens on medicine or wormer may not be safe to eat until the label's waiting time has passed. If the label does not mention laying hens, ask a vet, and do not feed the eggs back to the flock.
    - "Rules on selling backyard eggs vary: small sales direct to neighbours are often allowed, while shops require grading and a licence. Sell only clean, uncracked, dated eggs."
    - "An egg that froze in the nest is safe if the shell is whole: thaw it in the fridge and cook it well. Throw out eggs that cracked in the coop."
    - Eggs found in a hidden nest are of unknown age, and are best thrown away in warm weather. A float test shows only age and not safety. Crack any that you keep into a separate bowl and cook them well.
    - Fresh, unwashed eggs can sit in the nest for a day and in a cool room for about two weeks before refrigerating, though they keep far longer if chilled at once. Washed or already chilled eggs should not be out for over two hours.
    - To freeze surplus eggs, crack and beat them lightly with a pinch of salt or sugar, and freeze in portions for up to a year. Do not freeze them in the shell.
  diseases:
    - The main diseases of chickens are coccidiosis, Newcastle disease, Marek's disease, bird flu, fowl pox, Gumboro disease and respiratory infections.
    - A sick chicken stands hunched and fluffed up with a pale comb and stops eating; isolate it somewhere warm with water, and ask a vet.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
    - Sulmet is a sulpha drug used against coccidiosis in chicks. It works but is harder on them than amprolium, the usual first choice, needs a prescription in many countries and must not be given to hens laying eggs for eating. Use it only on a vet's advice, following the label.
    - The contagious viral diseases of chickens are Newcastle (Ranikhet), bird flu, Gumboro, Marek's, infectious bronchitis and fowl pox. They spread by contact, droppings, dust, shoes and crates. Antibiotics do not cure them, so vaccinate, isolate sick birds, disinfect, and call a vet if birds are dying.
    - People can catch salmonella, campylobacter and, rarely, bird flu from chickens, but not coccidiosis, Marek's disease, fowl pox or poultry lice. Wash your hands after handling birds, keep them out of the house and do not let small children kiss them.
  pests:
    - The main parasites of chickens are red mite, northern fowl mite, scaly leg mite, lice and worms.
    - Foxes, dogs, raccoons, weasels, rats, snakes and hawks prey on chickens or their eggs.
    - "To tell what killed chickens, read the signs: many birds gone without trace suggests a fox, coyote or thief; many killed and left, a dog; neck bites and piled bodies, a mink or weasel; heads pulled off through wire, a raccoon; plucked feathers by day, a hawk; missing chicks and eggs, rats or snakes."
    - After a night raid on chickens, expect the predator back. Find the way in, cover every gap over 12 mm with screwed-down welded mesh, add a mesh apron and locking latches, and shut the birds in at every dusk. Do not restock until the coop is secure.
    - To stop predators digging under a chicken fence, bury welded mesh 30–45 cm (12–18 inches) deep, or more easily lay a 45–60 cm apron flat on the ground outside and peg it down. Foxes and dogs dig at the foot of the fence and give up.
    - An electric fence protects hens well from dogs and foxes. Use 1.1–1.2 m electric poultry netting, or wires at about 15 cm, 45 cm and the top outside an existing fence, with a well-earthed energiser giving at least 4,000–5,000 volts. Keep grass off the wires.
    - To stop crows or magpies taking eggs from the hen house, net the run, hang strips of curtain over the pop hole and nests, and collect eggs by late morning. Roll-away nest boxes put eggs out of reach. Scarers work only for a few days.
    - To keep rats, mice and snakes out of a chicken coop, take feed in at night or use a treadle feeder, store it in metal bins, collect eggs daily, raise the coop and cover gaps with 6–12 mm mesh. Set traps in boxes that hens cannot reach.
    - For mites and lice on chickens, look round the vent by day and along the perches at night. Treat all birds with a poultry product such as permethrin, following the label, clear out the bedding, treat cracks in the coop and repeat to catch those that hatch.
    - Worm chickens when a droppings test shows worms, or if you see them or the birds are thin and pale. Use flubendazole or fenbendazole made for poultry, following the label and its advice on eggs. Rotate runs and keep grass short.
    - To protect chickens from hawks, cover the run with netting, give free-range birds bushes or low shelters to hide under, and keep them in for a week or two after an attack. Birds of prey are protected by law in most countries.
    - To cut flies round a chicken coop, keep the bedding dry, remove droppings and uneaten scraps, fix leaking drinkers and hang baited traps well away from the coop.
    - Small dark insects stuck fast round a chicken's eyes and comb are sticktight fleas. Smother them with petroleum jelly, burn the litter and treat the house with a poultry insecticide, following the label.
    - Soft ticks (tampans or fowl ticks) hide in cracks of the hen house and suck blood at night, causing weakness and paralysis. Remove bark from perches, seal the cracks and spray the house with a poultry acaricide, following the label.
    - Raccoons open simple latches and pull chickens through wire, so use padlocks or spring clips and 12 mm welded mesh. Weasels pass through a 25 mm hole. Lights, radios and scents deter predators only briefly.
    - To keep sparrows and other wild birds out of chicken feed, use a treadle feeder or feed inside a run covered with fine mesh. They bring mites and bird flu, so move wild bird feeders well away.
  toxicity:
    - Do not feed chickens avocado, chocolate, coffee grounds, raw dried beans, green potatoes, rhubarb leaves, much onion, or salty or mouldy food.
    - Yew, oleander, foxglove, nightshade, rhododendron, laburnum and castor beans are poisonous to chickens.
    - Chickens can carry Salmonella, so wash your hands after handling them or their eggs.
    - Kitchen scraps not to feed chickens are raw or dried beans, green potato peel and sprouts, rhubarb leaves, tomato and aubergine leaves, avocado skin and stone, chocolate, coffee, alcohol, much onion, and anything mouldy, very salty or greasy. Citrus is harmless but usually ignored.
    - Pyracantha (firethorn) berries are of low toxicity, and chickens can eat a few without harm, as wild birds do. The seeds hold traces of cyanide compounds, so do not feed them in quantity.
    - Eggs from backyard hens can contain lead where the soil is polluted by old paint or traffic, even though the hens look well. Test the soil or eggs at a laboratory, especially if children eat them. Site the run away from old painted walls, cover it with clean soil and feed from a hopper.
    - Small amounts of onion and garlic do not harm chickens, but large amounts cause anaemia and can flavour the eggs.
    - Free-range chickens usually avoid poisonous garden plants if they have enough else to eat. The greater dangers are slug pellets, rat bait, treated seed, polystyrene, screws and flaking lead paint.
    - Heat lamp bulbs and heaters coated with PTFE (Teflon), often sold as shatterproof, give off fumes that kill chickens. Avoid cedar shavings for chicks too, and use diatomaceous earth sparingly, as its dust harms lungs.
    - The main hazards of keeping chickens are salmonella, dust, rats drawn to feed and coop fires from heat lamps. Wash hands after handling birds or eggs, keep them out of the house, wear a mask for cleaning, and supervise small children.
  symptoms:
    - To find what is wrong with a sick chicken, isolate it somewhere warm with water, then check the crop for blockage, the belly for swelling or a stuck egg, the vent for lice and soiling, the breathing and the droppings. Get a vet if it will not drink, gasps, or others fall ill.
    - A weak, sleepy or sick chick is most often chilled, dehydrated or pasted up in its first week, and has coccidiosis at 3–6 weeks. Warm it, clean its vent and dip its beak in sugar water or electrolytes. Bloody droppings need amprolium at once, following the label.
    - Rough, nubby or pimpled eggshells are extra calcium deposits, common in older hens and after stress, and the eggs are fine to eat. Offer oyster shell separately instead of mixing it into feed. It matters only if many hens start together.
    - A hen that keeps laying wrinkled, ridged or misshapen eggs usually has a shell gland damaged by age or past infectious bronchitis. There is no cure, but she can live normally and uncracked eggs are safe to eat. Check her calcium, and watch for egg binding.
    - Tiny yolkless fairy eggs, double yolks and small blood or meat spots are harmless glitches, commonest when hens start or end a laying season. The eggs are safe to eat. Yolk colour depends on diet, and greens and yellow maize deepen it.
    - "A firm, rubbery, yellow to reddish lump passed by a hen, layered when cut, is a lash egg: pus and tissue from an infected oviduct (salpingitis). Do not eat it. Find the hen and see a vet if she is dull, pale or swollen, as it often returns."
    - Yellow, cheesy masses like cooked egg inside a dead hen's belly are the result of internal laying and egg yolk peritonitis or salpingitis. This is common in high-producing hens over two years old and does not spread to the flock. Do not eat the bird.
    - A chicken that staggers as if drunk, twists its neck or has seizures may have Marek's disease, a head injury, vitamin E or B deficiency, botulism or poisoning. Isolate it with easy food and water, remove mouldy feed and give poultry vitamins. If several are affected, call a vet at once, as it may be Newcastle disease or bird flu.
    - "A soft lump or swelling low on a chicken's neck, on its right side, is usually just a full crop. Check it before feeding next morning: it should be flat. If still hard it is impacted, and if squashy and foul-smelling it is sour crop. Other growing lumps need a vet."
    - An occasional sneeze in a chicken is only dust or feed. Frequent sneezing or coughing with a runny nose, bubbly eyes, rattling or a swollen face means a respiratory infection such as mycoplasma, coryza or bronchitis. Isolate the bird, improve ventilation and ask a vet.
    - Scabs or black spots on a chicken's comb are usually peck wounds, which heal by themselves. Wart-like scabs spreading in mosquito season are fowl pox, blackened tips after a freeze are frostbite, and white flaky patches are the fungus favus. Leave scabs on and keep them clean.
    - A pale, shrunken comb is normal in a moulting, broody or non-laying hen; otherwise check for red mite, lice and worms. A purple or blue comb means poor circulation or breathing, and needs a vet at once if several birds have it.
    - A crossed or misaligned beak (scissor beak) in a chick is usually inherited or caused by a bad position in the egg, and worsens with growth. It cannot be cured, but many birds manage with wet mash in a deep dish and regular filing. Do not breed from them.
    - A chipped beak tip on a chicken grows back in a few weeks. For a broken, bleeding beak, press to stop the blood, rinse with saline, separate the bird and give soft wet mash in a deep dish. A loose beak or a break near the face needs a vet.
    - A moulting hen loses feathers from the head downwards, grows pin feathers, stops laying and is quiet and touchy, but still eats and moves about. She is ill and not just moulting if she stays hunched with closed eyes, stops eating or has raw skin or lice.
    - "Bald patches on chickens have telltale places: the back and head from a rooster's mating, the tail base from pecking, round the vent from lice or mites, and the breast from broodiness. Feather loss all over in autumn is the moult. Plucked feathers may not regrow until the next moult."
    - When a calm flock suddenly gangs up on one chicken, she is often ill, injured, moulting or just back from an absence, or the birds are crowded and bored. Examine her and separate her within sight if she is bleeding. Add space and feeders, and pen the ringleader alone for a few days.
    - Feather plucking between chickens, even in a pair, comes from boredom, cramped space, too little protein or lice. Cut out scratch and scraps, give more room and things to peck, and check for parasites. Cover any bleeding skin and separate the birds until it heals.
    - A healthy-looking chicken found dead without a wound, often on its back, has most likely had heart failure or a liver haemorrhage, or died of heat or a stuck egg. Predators leave marks. Check the others, the feed and the water; if a second dies, call a vet at once.
    - A limping chicken most often has a sprain, bumblefoot (a black scab and swelling on the sole) or scaly leg mite (raised, crusty scales). Look for thorns or thread, and rest it in a crate for a week. Spreading paralysis in a young bird suggests Marek's disease.
    - A newly hatched chick is normally wet, floppy and exhausted for several hours, so leave it warm to dry. If yolk or a cord still hangs from the navel, do not pull it; keep the chick alone on clean, damp paper. Splayed legs and curled toes can be taped, but exposed intestines mean it should be put down.
    - An orphaned baby chick seldom survives alone, even among feral chickens, because it needs a hen's warmth and other hens may attack it. Keep it in a box with a warm end at 32–35 °C, chick starter, shallow water and ideally another chick, until feathered at six weeks.
    - Normal chicken droppings are firm and brown with a white cap, with a sticky, smelly caecal dropping several times a day, and turn watery in heat. Lasting diarrhoea suggests worms or gut infection, blood suggests coccidiosis, and green droppings with deaths suggest Newcastle disease, which needs a vet.
    - A hen with a swollen belly who stands upright like a penguin may be egg bound, or have egg peritonitis, water belly (ascites) or a tumour. Straining that began today suggests a stuck egg; slow swelling in an older hen is usually incurable, though a vet can ease it.
    - Red tissue hanging from a hen's vent is a prolapse. Separate her at once, wash it with warm water, ease it back with a gloved, lubricated finger and keep her in dim light to pause laying. See a vet if it comes out again or turns dark.
    - To treat a wounded chicken after a dog or predator attack, keep it warm, dark and quiet, press on any bleeding, flush with saline and keep flies off. Skin wounds heal remarkably well. Deep bites, broken bones or laboured breathing need a vet.
    - A swollen, closed or foamy eye in one chicken is usually a peck or dirt; rinse it with saline. In several birds, with sneezing or a bad smell, it is coryza or mycoplasma and needs a vet. Stinging ammonia from wet litter also closes eyes.
    - A chicken gaping or stretching its neck now and then is just settling its crop. Panting in heat is normal too. Constant gasping, rattling or head shaking means a respiratory infection, gapeworm or something stuck, and needs a vet.
    - A thin chicken with a sharp breastbone may have worms, lice, a crop problem, or be kept from the feeder by bullies. Check each and add a second feeder. Steady wasting in spite of care suggests a tumour or other chronic disease.
    - A hen with a dirty bottom usually has loose droppings from rich greens, worms or heat. Wash and trim the feathers to prevent flystrike. A foul, white discharge with a red, sore vent is vent gleet, and needs a vet.
    - Wry neck, when a chick's head twists sideways or backwards, comes from vitamin E or thiamine shortage, a knock on the head or inheritance, and is common in Silkies. Give poultry vitamins and help it eat and drink; recovery can take weeks.
    - Curled toes in a chick come from incubation faults or a lack of riboflavin. Tape the toes flat to a small card shoe for two or three days, as early as possible, and give poultry vitamins.
    - A torn comb, claw or growing feather on a chicken bleeds a lot but is seldom serious. Press on it with cornflour until it stops, and keep the bird apart until the blood is cleaned off, as others peck at red.
    - A drooping wing or a leg held at an odd angle in a chicken may be broken. Confine the bird in a small crate, bind a wing loosely in its folded position and see a vet. Simple breaks heal in three to four weeks.
    - Raised, crusty scales on a chicken's legs are scaly leg mite. Soak the legs in warm, soapy water and coat them in petroleum jelly every few days for several weeks. Do not pick the scales or use petrol.
    - A hen that sits in the nest all day is broody if she puffs up, growls and has a bare breast, but eats when lifted off. If she is dull, strains or holds her tail down, she is ill or egg bound and needs help that day.
    - A lethargic chicken that will not eat should be put somewhere warm and quiet and offered water with electrolytes, wet mash or scrambled egg. Never squirt water down its throat. See a vet if it is no better in 24 hours, as chickens hide illness until it is advanced.
    - Head shaking and scratching in a chicken suggest lice, mites, an ear infection or a respiratory infection. Look at the ears, nostrils and the skin of the neck. An occasional shake after drinking is normal.
    - A chicken that brings up sour liquid when picked up has an overfull or sour crop. Do not hold it upside down, as it may choke. Give only water overnight, and see a vet if the crop has not emptied by morning.
    - Long white worms in chicken droppings are roundworms, and moving grains like rice are tapeworm segments. Treat the whole flock with a suitable poultry wormer, following the label. An occasional pink shred is only shed gut lining.
    - Chicks that peck each other's toes, tails or eyes are too hot, crowded or brightly lit. Give more room and feeder space, use a dimmer or red lamp, and separate any chick that is bleeding.
    - A runt chick that stays small may be pushed off the feed or have a hidden defect. Give it extra warmth, wet starter and vitamins, with one gentle companion. Many catch up, but some die whatever is done.
    - After a predator attack, surviving chickens often hide, go quiet and stop laying for one to three weeks. Check under the feathers for punctures, keep them shut in somewhere calm and keep to their routine.
    - An egg with no shell, only a membrane, is common in new layers and after a fright or hot day, and one now and then is harmless. If it keeps happening, give layer feed and oyster shell, cut treats, and check for illness.
  prevention:
    - "A small backyard flock needs few vaccines: buy chicks vaccinated against Marek's disease, and add Newcastle and fowl pox where they are common. Quarantining new birds and keeping wild birds off the feed matter more."
    - A chicken first aid kit should hold a crate for isolation, gloves, saline, antiseptic, gauze, self-sticking bandage, tweezers, cornflour for bleeding, electrolytes and a coccidiosis treatment. Never give human painkillers unless a vet advises it.
  taxonomy: "A chicken is a bird, not a mammal: a warm-blooded, feathered, egg-laying member of the pheasant family. Like all birds, chickens descend from theropod dinosaurs."
relations:
  is_a: [poultry]
