name: orange
kind: crop
category: fruit
scientific_name: Citrus sinensis
synonyms: [Citrus × sinensis]
aliases: [sweet orange, orange tree, mosambi, musambi, sathgudi, naranja, 橙, mausambi, sathukudi]
facts:
  description:
    - Orange is an evergreen citrus tree grown for its sweet, juicy fruit.
    - The sweet orange is an ancient hybrid of pomelo and mandarin, and its fruit is a kind of berry with about ten segments. The word comes through Persian and Arabic from Sanskrit naranga, and the colour was named after the fruit.
    - A navel orange is seedless, with a small second fruit at its tip, and ripens in winter for eating fresh. A Valencia has thin skin and a few seeds, ripens in spring and summer, and is the main juice orange.
    - The parts of an orange are the coloured zest (flavedo), the white pith (albedo), and about ten segments filled with juice sacs, which are the part we eat.
  optimal_rainfall: {text: 1200–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 450–2700 mm, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 13–38 °C, credit: FAO EcoCrop}
  family: Rutaceae
  varieties:
    - Navel oranges are best for eating and Valencia for juice; Mosambi, Sathgudi and Malta are common in India.
    - {text: "Sweet orange varieties in India are Mosambi in Maharashtra, Sathgudi in the south, and Blood Red Malta, Jaffa, Pineapple and Valencia in the north-west.", conditions: [South Asia]}
    - The Pineapple orange is an old mid-season Florida sweet orange, named for its scent and not a cross with pineapple. It is juicy, richly flavoured and seedy, and the tree tends to bear in alternate years and is rather frost-tender.
    - Navel oranges are seedless, with a small second fruit at the tip that forms the navel, and are for eating. Valencias are for juice, blood oranges have red flesh and bitter Sevilles make marmalade.
  plant_spacing: 5–7 m
  height: 4–9 m
  spread: 4–6 m
  crop_yield: 15–40 t/ha
  frost_tolerance:
    - Orange fruit and leaves are damaged by a few hours below about -3 °C.
    - Orange is frost tender, so protect it or bring it under cover where winters freeze.
  harvest:
    - Oranges ripen 8–14 months after flowering; taste one first, as ripe fruit can stay green in warm climates.
    - {text: Orange season in the United States is November to May for navels and about March to September for Valencias. Oranges are picked by hand and do not ripen further off the tree., conditions: [North America]}
    - An orange takes about 7–12 months to ripen after blossom, and Valencias up to 15. A grafted orange tree bears in about three years, and one grown from seed in seven to fifteen.
  storage: Oranges keep for three to eight weeks at 3–8 °C.
  toxicity: Orange fruit is safe for people, but the peel, oil and leaves can upset dogs and cats.
  light: An orange tree needs full sun, six to eight hours a day, to ripen sweet fruit.
  water: Water an orange tree deeply every one to two weeks in dry weather, more often when young, and keep it evenly moist while fruit sets and swells.
  soil: Orange grows best in deep, well-drained sandy loam or loam, and fails in waterlogged or salty ground.
  fertilizer: Feed an orange tree with a nitrogen-rich citrus fertiliser in three parts, from just before flowering to late summer, spread under the canopy; go by a soil or leaf test.
  origin:
    - Orange comes from southern China and nearby South-East Asia, where it arose from pomelo and mandarin.
    - The leading producers of orange today are Brazil, India and China.
    - Countries that grow oranges include Brazil, the largest, then India, China, Mexico, Egypt, the United States, Spain, Turkey, South Africa, Italy, Iran and Morocco. In the United States they come from California and Florida.
    - California and Florida grow nearly all the oranges in the United States. California's are mostly eaten fresh, while Florida's go for juice and have fallen sharply because of citrus greening and hurricanes.
  symptoms:
    - An orange tree that will not grow after two years is usually planted too deep, rootbound, badly watered or competing with grass. Expose the root flare, clear and mulch a wide circle, and water deeply but not daily. Use granular citrus food rather than spikes.
    - To control fruit drop in oranges and kinnow, water evenly from fruit set, drain in the rains, correct zinc shortage and prune dead twigs. Spray NAA or gibberellic acid after set, with carbendazim or propiconazole if fruit rots at the stalk, following the label. Bury fallen fruit against fruit fly.
    - Dry, juiceless segments in sweet orange or mandarin (granulation) are worst in large fruit picked late from vigorous trees. Harvest on time, avoid excess nitrogen and water, and correct zinc and boron shortage.
    - Sour oranges were picked too early, come from a young tree or cool summer, or grow on rootstock that has overtaken the graft. Leave them longer and taste monthly. Dry flesh follows frost, drought or hanging too long.
  pests: Orange tree leaves are chewed by swallowtail caterpillars, snails, grasshoppers and weevils, and distorted by leaf miners and aphids; rats hollow the fruit and strip bark. Look by day and night, hand-pick, and keep branches off the ground and fences.
  planting_method: {text: "To grow sweet lime (mosambi) in India, plant certified trees budded on Rangpur lime 6 m apart with the monsoon, in drained soil in a dry climate. Drip-irrigate, manure three times a year and spray zinc on new flushes. Take one crop a year from the fourth or fifth year.", conditions: [South Asia]}
  temperature: Oranges need a subtropical or Mediterranean climate, about 13–35 °C, with plenty of sun, regular water and no hard frost. Cool nights turn the peel orange, so in the tropics ripe fruit often stays green.
  uses:
    - A medium orange has about 60 calories, 3 g of fibre and 70 mg of vitamin C, most of a day's need.
    - Oranges are eaten fresh or made into juice, and bitter Seville oranges into marmalade. The peel gives oil for flavouring and cleaners, and the leftover pulp feeds cattle.
  reproduction: Orange trees have white, scented flowers that mostly pollinate themselves, and animals disperse the pips. Orchard trees, including all seedless navels, are reproduced by budding on to a rootstock.
  lifespan: An orange tree lives about 50–100 years, and crops well in an orchard for about 25–50.
relations:
  is_a: [citrus]
