name: compost
kind: input
category: amendment
aliases: [composting, compost pile, compost heap, compost bin, composter, कम्पोस्ट, composta, 堆肥, copmost, compast]
facts:
  description:
    - Compost is dark, crumbly, rotted plant and food waste.
    - Seedlings growing out of compost are usually squash, tomatoes or potatoes from kitchen scraps. You can transplant them, but they may not match the parent. Never eat a volunteer squash that tastes bitter.
    - "Greens are moist, nitrogen-rich compost materials such as food scraps, grass, coffee grounds and manure. Browns are dry and carbon-rich, such as autumn leaves, cardboard, straw and sawdust. The ratio need not be exact: add browns if it is wet, and greens if nothing happens."
    - A compost bin is tidier, holds moisture and keeps out rats, so it suits small gardens and kitchen scraps. An open pile costs nothing, takes any amount and is easier to turn. Both make equally good compost, and heat best at about a cubic metre.
  uses:
    - Compost feeds soil life, loosens clay, helps sand hold water and releases nutrients slowly.
    - To make NADEP compost on a farm, fill a brick tank with air holes in its walls with repeated layers of crop waste, dung slurry and soil. Seal the top with mud, keep it moist and leave it unturned for three to four months.
    - Dead reeds, cattails and other coarse stems make good brown material for compost if chopped and mixed with greens. With phragmites and other invasive kinds, leave out the seed heads, roots and any green stems, which can regrow.
  soil:
    - To make compost, mix 2–3 parts of browns such as dry leaves and cardboard with 1 part of greens such as scraps and grass, in a heap about 1 m each way. Keep it damp and turn it every week or two.
    - You can compost fruit and vegetable scraps, coffee grounds, eggshells, leaves, plain paper and the manure of poultry and plant eaters.
    - Keep meat, dairy, fat, cat and dog waste, diseased plants, seeding weeds and herbicide-treated clippings out of compost.
    - A smelly, slimy compost heap is too wet or too green, so turn it and mix in dry leaves or cardboard.
    - Grubs, worms, woodlice and white mould in compost are normal and help it to rot.
    - Seeds survive in a cool compost heap, so tomatoes and squash often sprout from it.
    - A compost heap is almost never ruined. Wet grass on its own mats and stinks, so fork in dry leaves, straw or cardboard; some soil does no harm. A heap of leaves and wood has too much carbon and rots slowly, so shred it, wet it and add grass, scraps or manure.
    - Citrus peel, onions, tea leaves, hair, plain cardboard, sawdust from untreated wood, spent potting mix and empty paper wasp nests can all go in the compost. Leave out glossy or plastic-coated paper, coal ash and living ivy, bindweed or couch grass, which root and spread in a heap.
    - Compost with some twigs and eggshell left in it is fine to use; sieve them out or spread it as mulch. If you can still recognise food or it is warm, let it mature for another month or two before planting in it.
    - Leaves with powdery mildew or ordinary leaf spots can go in a home compost heap. Bin plants with blight, clubroot, white rot, wilts or viruses, and the roots and seeds of bad weeds, as a cool heap will not kill them.
    - Mouldy bread, fruit and vegetables are fine in compost. Most compostable plastics and many tea bags need industrial heat, and do not break down at home. Remove produce stickers and tape.
    - Chicken droppings and coop bedding are excellent in a compost heap. Mix about one part droppings with two or three of dry leaves, straw or shavings, keep it damp, and let it mature for six months before using it on food crops.
    - Cardboard and plain or newsprint paper can be composted once tape and labels are off; tear it up and wet it. Leave out glossy, plastic-coated or till-receipt paper. Most compostable plastics break down only in industrial plants.
    - Rhubarb leaves, tomato vines and oleander or foxglove trimmings can be composted, as their toxins break down. Leave out poison ivy, blighted plants, and clippings from lawns treated with persistent weedkillers.
    - Bedding from rabbits, guinea pigs and hamsters composts well and is safe for the garden. Cat litter and dog waste should not go into compost meant for food crops.
    - Pine needles and oak leaves do not make finished compost acid. They rot slowly, so shred them and keep them to about a tenth to a fifth of the heap, or use them as mulch.
  fertilizer:
    - Spread 2–5 cm of compost on beds each year, or about 5–10 tonnes per hectare on fields.
    - In pots, use compost as up to a third of the mix.
    - Compost holds only about 1–2% nitrogen, so hungry crops may need fertiliser as well.
    - To add compost to trees, shrubs and beds that are already planted, spread 2–5 cm (1–2 in) on the surface out to the edge of the branches, clear of the trunk, and cover it with mulch. Do not dig it in; worms and rain take it down.
  water: Keep compost as damp as a wrung-out sponge.
  temperature:
    - A hot compost heap reaches 55–65 °C, which kills most weed seeds and germs; one that stays cold is too small, too dry or short of greens.
    - Compost that is not heating up still rots, only more slowly. To get it hot, build at least a cubic metre at once, chop it small, add grass clippings or manure, and moisten and turn it. In winter a heap stalls, and restarts in spring.
    - A compost heap that freezes in winter comes to no harm. Keep adding scraps with a layer of dry leaves, and turn it when it thaws. Home heaps almost never catch fire.
  harvest: Compost is ready when it is dark, crumbly and smells of earth, after 2–4 months if turned or 6–18 months if left.
  process_steps:
    - Green and brown wastes are mixed in a heap and wetted.
    - Microbes feed on the wastes and use up oxygen.
    - The microbes produce heat and carbon dioxide in the heap.
    - The heap is turned every week or two to let in air.
    - The heap cools, and fungi and worms move into the heap.
    - The wastes become compost in 2–4 months.
  planting_method:
    - The easy way to make your own compost is to pile kitchen peelings and garden waste in a bin on bare soil, covering each addition with about twice as much dry leaves or torn cardboard. Keep it damp and turn it when you can. Dig out the dark, crumbly bottom layer in 6–12 months.
    - A compost tumbler is tidy and keeps out rats, but is small and often turns wet and clumpy, so add plenty of shredded cardboard and stop filling it to let a batch finish. An open bin on soil holds more and needs less care.
    - To compost in a flat or on a balcony, use a worm bin, or a sealed bokashi bucket whose pickled contents are later buried in a tub of soil. Freezing scraps first cuts down fruit flies.
    - Put a compost bin on bare, level soil, in sun or shade, where you can reach it easily and it does not touch a wooden fence or wall. Starters and activators are unnecessary.
  pests:
    - Flies, maggots and ants in a compost bin are harmless, but show that food is exposed or the heap is too wet or dry. Bury scraps under browns and turn it. To keep rats out, use a lidded bin on wire mesh and add no cooked food.
    - Fat, segmented, grey-brown maggots in a compost bin are usually black soldier fly larvae, which are harmless and speed up composting. Add more browns if you want fewer. If bees or wasps nest in a heap, leave it until winter.
    - To keep rats out of compost, use a lidded bin on 6–12 mm wire mesh, bury fresh scraps, leave out cooked food, and keep it moist and often turned.
  symptoms: Compost that smells of rotten eggs is too wet and airless, and one that smells of ammonia has too many greens. In both cases turn it, and mix in plenty of shredded cardboard or dry leaves. The smell should go in a few days.
