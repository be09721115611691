name: fish
kind: livestock
category: fish
aliases: [fish farming, fish culture, fish pond, aquaculture, pisciculture, fishery, fingerling, machli, machhli, मछली, pez, 鱼, fishery pond, machli palan, samaki, fish farm]
facts:
  description:
    - Farmed fish are reared in ponds, tanks or cages, from young stock called fry or fingerlings.
    - Newly hatched fish are called larvae or spawn, then fry once they feed, and fingerlings when about finger length. Aquaculture is the farming of fish, shellfish and water plants, and pisciculture is fish farming alone.
  uses: Fish are farmed for food and for stocking waters.
  varieties:
    - Tilapia, carp and catfish are the easiest fish to farm in warm water, and trout suits cold, flowing water.
    - The best fish for a small warm pond are tilapia, common carp and catfish; trout need clean water below about 20 °C. Check what is legal, since some species are banned as invasive, such as African catfish in India.
  feed:
    - Feed fish a pellet made for their species and size, only as much as they finish in 10–15 minutes, once or twice a day.
    - Fry need finer feed with more protein, given several times a day.
    - A simple home-made feed for pond fish is equal weights of rice bran and mustard or groundnut oil cake, with 1% mineral mixture, given as moist balls in trays. Feed about 5% of body weight daily to fingerlings and 2–3% to larger fish, in two meals. Floating pellets of 25–32% protein waste less.
    - Malnutrition in fish shows as slow growth, big heads on thin bodies, pale colour or bent spines. Thin out an overstocked pond, manure it to grow plankton, and give fresh feed of 25–30% protein with a vitamin and mineral mix at 2–3% of body weight daily.
    - Cut down feed for pond fish in cold or cloudy weather and stop when they gasp or leave food, as they eat little below about 18–20 °C. Feed after sunrise, when oxygen is rising.
  water:
    - Fish need unchlorinated water with more than about 5 mg of oxygen per litre and almost no ammonia.
    - If fish gasp at the surface at dawn, stop feeding, aerate and add fresh water at once.
    - Oxygen depletion in a fish pond shows as fish gulping at the surface at dawn or in cloudy weather. At once pump in fresh water, run an aerator or splash the surface, and stop feeding and manuring for a few days. To prevent it, thin the stock and avoid overfeeding, dense algae and deep sludge.
    - "Light green fish pond water is good. Put your arm in: if your hand vanishes at about elbow depth, 30–40 cm, it is right. If clearer, add manure; if thick green or covered in red or blue-green scum, stop manuring, cut the feed, skim it and change some water."
    - Muddy fish pond water is caused by run-off, bare banks, livestock or bottom-feeding fish. Grass the banks, divert storm water and apply agricultural lime or gypsum to settle the clay.
    - High ammonia or a bad smell in a fish pond comes from overfeeding and rotting sludge. Stop feeding and manuring, change a quarter to a third of the water and aerate. Do not add quicklime, as a high pH makes ammonia more poisonous.
    - Lime a fish pond when its pH is under 6.5 or it will not turn green. Use agricultural lime in a stocked pond, about 100–200 kg a hectare at a time. Keep quicklime for empty ponds, as it can kill fish.
    - To grow plankton in a fish pond, add about 1 tonne of rotted cattle dung a hectare each month in small lots, or a third as much poultry manure. Stop when the water is deep green or the fish gasp at dawn.
    - A red or green scum on a fish pond is an algal bloom from too much manure or feed, and can suffocate the fish when it dies. Drag it off with a straw rope or cloth, stop manuring and add fresh water.
    - To control turbidity in a fish pond, grass the banks, keep cattle out and pass inflow through a silt trap. Agricultural lime, gypsum or alum settles clay; try a little in a bucket first, and use alum only with lime, as it acidifies. If the cloudiness is green, cut manure and feed.
    - For deteriorated water quality in a fish pond, stop feeding and manuring, replace a quarter to a third of the water and aerate, especially before dawn. Remove dead fish and rotting weed, lime if the pH is below 7, and thin the stock if it is crowded.
    - A thick green or red scum on a fish pond is an algal bloom from too much manure or feed. Stop both, skim off the scum with a straw rope or net and add fresh water. Aerate at night, since a dying bloom uses up the oxygen.
    - A bad smell or black bottom mud in a fish pond means rotting feed and dung. Stop manuring, reduce feed, change part of the water and apply lime. After harvest, drain the pond, remove the sludge and dry the bed.
    - To stop seepage from a fish pond, drain it, compact the bed and seal it with a thick layer of puddled clay and cow dung. On sandy or stony ground use a plastic liner.
  optimal_ph: 6.5–8.5 in the water
  housing:
    - A fish pond should be 1–2 m deep, on soil that holds water, with a reliable supply and a screened inlet and outlet.
    - Dry and lime a pond between crops, and float bags of fingerlings for 20–30 minutes before releasing them.
    - "To keep fish, dig a sunny pond 1.5–2 m deep in clay soil, lime and manure it, and stock healthy fingerlings once the water turns green: about 5,000–8,000 carp a hectare or 2–3 tilapia per m². Feed 2–3% of their weight daily, net a sample monthly and harvest in 6–12 months."
    - To manage a fish pond, keep the water 1.5 m deep and light green, clear weeds and wild fish, lime and manure in small regular doses, and feed at fixed times and places. Watch for gasping at dawn, net monthly to check growth and health, and dry and desilt the pond every few years.
    - To prepare a fish pond, drain it and dry the bottom until it cracks, remove excess mud and repair the banks. Spread 250–500 kg of agricultural lime a hectare, more on acid soil, add rotted cattle dung a week later, fill through a fine screen and stock after about two weeks.
    - To stock fingerlings, carry them in oxygenated bags in the cool of the morning, float the bags for 20–30 minutes, mix in pond water little by little and let them swim out. Fingerlings of 10–15 cm survive much better than fry.
    - To seal a leaking fish pond, drain it, remove roots and compact 30 cm of moist clay over the bottom and sides in layers. On sandy ground use bentonite or a plastic liner. New ponds often seep less after a season of manuring.
    - In integrated fish farming, droppings from livestock fertilise the pond and cut feed costs. One hectare of carp pond takes the waste of about 200–300 ducks, 500 chickens or 30–40 pigs. Stop adding it when the water turns dark green.
    - In a fish nursery pond, clear out predators and insects, manure it for plankton and stock carp spawn at about 3–5 million a hectare. Feed finely powdered bran and oil cake. They become 2.5 cm fry in two to three weeks, and fingerlings two or three months later.
    - Biofloc farming rears tilapia, catfish or shrimp densely in tanks, where added molasses helps bacteria turn waste into food. It needs aeration day and night, backup power and daily water tests, and does not suit Indian major carps. Train and start small.
    - For rice-fish farming, raise the bunds to about 50 cm, dig a refuge trench over a tenth of the field, screen the outlets and stock common carp or tilapia two weeks after transplanting. Use no insecticides.
    - To stop fish escaping in floods, build pond banks at least 50 cm above the highest water, fit a screened overflow and put netting round the banks before the rains.
    - To raise fish in a backyard tank, use at least 1,000 litres with an air pump and a biological filter, and run it for a month before stocking lightly with tilapia or catfish. Test for ammonia, remove waste and change some water weekly.
    - Cage culture rears fish in floating net cages in a lake or reservoir at least 4–5 m deep. The fish depend wholly on floating pellets. Clean and check the nets often, and get a permit first.
    - {text: "To start fish farming in India, use a sunny pond 1.5–2 m deep that holds water. Dry, lime and manure it, then stock about 5,000–8,000 fingerlings a hectare of catla, rohu, mrigal and other carps. Feed rice bran and oil cake daily and harvest after 10–12 months.", conditions: [South Asia]}
  temperature:
    - Warm-water fish grow best at 25–30 °C, and cold-water fish such as trout at 12–16 °C.
    - In winter, keep a fish pond about 2 m deep, cut feed and manure, and avoid netting, as chilled fish get ulcers and mould. In summer, top up the water and aerate before dawn.
  reproduction:
    - Most farmed fish are spawned in hatcheries, and growers buy them as fingerlings.
    - Induced breeding makes carp and catfish spawn in a hatchery by injecting ripe brood fish with a hormone in the rainy season. A ripe female has a soft, swollen belly, and a ripe male gives milt when pressed gently.
  harvest:
    - Stop feeding fish a day or two before harvest, net them in the cool of the morning and put them on ice at once.
    - A muddy taste in pond fish comes from blue-green algae and is harmless. Hold the live fish in clean, flowing water without feed for three to five days before killing them.
  diseases:
    - Common diseases of farmed fish are white spot, fin rot and ulcers, which mostly follow crowding or poor water.
    - Several fish diseases are notifiable, so call a vet or fish health inspector at once if many fish die or develop ulcers.
  pests:
    - Fish lice, anchor worms and flukes live on fish, and herons, cormorants and otters prey on them.
    - To protect a fish pond from intruders, fence it, screen the inlet and outlet, and keep the banks clear. Stretch net or lines over it against birds and put fine net round it against snakes and otters. Bamboo stakes and branches in the water foil thieves' nets, and lights and a watchman help.
    - Remove unwanted and predatory fish before stocking a pond by draining and drying it, or by repeated netting. Mahua oil cake also kills them and then acts as manure; wait about three weeks before stocking. Never use crop pesticides.
    - Frogs, tadpoles and water insects eat fish fry or compete with them, but do little harm to fingerlings. Ring nursery ponds with fine net, scoop out spawn and fill them only shortly before stocking.
  toxicity: Ammonia, nitrite, chlorinated tap water, pesticide run-off and mouldy feed kill fish.
  weeds: Clear weeds from a fish pond by hand or rake, keep the edges at least 60 cm deep, and stock a few hundred grass carp a hectare for submerged weeds where they are permitted. Pull out water hyacinth before it spreads. Weeds left to rot in the water use up oxygen.
  symptoms:
    - When pond fish die suddenly, big ones first and at dawn, the cause is lack of oxygen; all sizes dying at any hour suggests poison; a few each day with sores suggests disease. Aerate, add fresh water, stop feeding, remove the dead and take live sick fish and a water sample to a fisheries officer.
    - Red sores or ulcers on pond fish are usually bacterial infection or epizootic ulcerative syndrome, following cold weather, crowding or dirty water. Remove dead fish, lime the pond, change some water and ask a fisheries officer about treatment.
    - White, cottony patches on fish are water mould, which follows rough netting or cold. A swollen belly with raised scales is dropsy, a bacterial infection. Remove affected fish, improve the water and ask a fisheries officer about salt or permanganate baths.
  yield: Fish that grow slowly are usually overstocked, underfed, competing with wild fish or living in cold, clear or acid water. Thin them, screen the inlet, lime and manure the pond, and adjust the feed after weighing a sample each month.
  storage: To keep harvested fish fresh, wash them, pack them at once in an equal weight of ice in an insulated box and keep them shaded. Without ice, sell them live or within a few hours, or gut and smoke, salt or dry them.
