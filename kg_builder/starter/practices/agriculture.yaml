name: agriculture
kind: practice
category: growing system
aliases: [farming terms]
facts:
  description:
    - Agriculture is the growing of crops and rearing of animals for food, fibre and fuel. It began about 11,000–12,000 years ago in the Fertile Crescent, and separately in China, New Guinea, Africa and the Americas, and employs about a quarter of the world's workers.
    - Agronomy is the science of field crops and soil. Horticulture is the growing of fruit (pomology), vegetables (olericulture) and flowers (floriculture). Viticulture is grape growing, silviculture forestry, sericulture silk farming and apiculture beekeeping.
    - Arable farming grows crops, pastoral farming rears animals and mixed farming does both. Intensive farming uses much labour or input on little land for high yields, while extensive farming uses little on a large area.
    - The Corn Belt is the maize and soybean region of the US Midwest, centred on Iowa and Illinois. A breadbasket is any region that grows a large grain surplus, such as the Great Plains, Ukraine or Punjab.
    - A plantation is a large estate growing one crop for sale, such as tea, rubber or oil palm. A ranch raises grazing animals on wide range, an orchard grows fruit or nut trees, a vineyard grows grapes and a market garden grows vegetables for local sale.
    - A tenant farmer rents land for cash, while a sharecropper pays with part of the harvest. In contract farming a buyer agrees the price beforehand and often supplies inputs. A cooperative is a business that farmers own together.
    - Community-supported agriculture (CSA) is a scheme in which customers pay a farm at the start of the season for a weekly share of its harvest.
    - A plough turns the soil over, a harrow breaks the clods, a cultivator stirs the soil and kills weeds, a seed drill sows in rows and a baler packs hay or straw. A silo stores grain or silage.
    - Broadcasting is scattering seed over the surface, drilling is sowing it in rows and dibbling is placing it in holes. A ratoon crop regrows from the stubble of the last, and lodging is a crop falling flat before harvest.
    - Double cropping takes two crops from a field in one year, relay cropping sows the second before the first is harvested, and a catch crop is a quick one fitted between two main crops.
    - Domestication is the breeding of wild plants and animals for human use. Dogs came first, then sheep, goats, pigs and cattle about 9,000–11,000 years ago. The first crops included wheat, barley, lentils and peas.
    - {text: "In South Asia, kharif crops such as rice, maize, cotton and soybean are sown with the monsoon in June–July and harvested in autumn. Rabi crops such as wheat, gram and mustard are sown in October–November and harvested in spring. Zaid is the short summer season between.", conditions: [South Asia]}
    - Industrial or factory farming keeps large numbers of animals indoors or in feedlots on bought feed. It makes meat and eggs cheap, but raises concerns over welfare, manure pollution and antibiotic resistance.
    - Vertical farming grows crops on stacked shelves indoors under lamps, usually hydroponically. It saves land and water but uses much electricity, so it pays mainly for salad leaves and herbs.
    - Biodynamic farming is a form of organic farming begun by Rudolf Steiner in 1924 that adds herbal preparations and a lunar calendar. Trials have not shown that planting by the moon affects yields.
    - A power line, transformer or electricity substation near a farm does not hamper crop growth. The real risks are sparks falling on dry crops and electric shock, so keep stacks, tall trees and metal pipes well away from the wires.
    - Intensive farming uses much labour, fertiliser or capital on a small area to get high yields, as in rice paddies and poultry houses. Extensive farming uses few inputs over a large area, as in ranching.
    - A farm mainly grows crops or keeps animals on cultivated land, while a ranch grazes cattle or sheep over a large area. An orchard grows fruit or nut trees, and a vineyard grapes.
    - A staple crop is one that supplies a large share of a people's diet. Rice, wheat and maize together give about half the world's food energy, followed by potatoes, cassava, sorghum and millet.
    - Transhumance is moving herds between fixed summer and winter pastures, often up and down mountains. Nomadic herding is moving with the animals wherever there is grazing and water.
    - Sericulture is rearing silkworms, apiculture beekeeping, pisciculture fish farming, viticulture grape growing, silviculture forestry, pomology the study of fruit, and olericulture vegetable growing.
    - The Dust Bowl of the 1930s was caused by drought on the southern Great Plains after the prairie had been ploughed and left bare. Wind stripped the topsoil, which led to shelterbelts and soil conservation programmes.
    - Truck farming or market gardening is growing vegetables and fruit for sale. Mixed farming combines crops and livestock on one farm, so that the crops feed the animals and the manure feeds the crops.
    - A combine harvester is so named because it combines reaping, threshing and winnowing in one pass. A silo stores grain or silage, and a baler packs hay or straw.
    - Eutrophication happens when fertiliser or manure washes into water and feeds algal blooms, whose decay uses up oxygen and kills fish. Buffer strips, cover crops and careful fertiliser timing reduce it.
    - Jethro Tull's seed drill (1701), Cyrus McCormick's reaper (1831) and John Deere's steel plough (1837) were key farm inventions. Tractors replaced most horses in North America and Britain by the 1950s.
    - The medieval three-field system sowed one field with winter grain and one with spring crops, and left one fallow. The later Norfolk four-course rotation of wheat, turnips, barley and clover did away with the fallow.
    - Chinampas were raised fields built by the Aztecs from mud and reeds in shallow lakes. The Incas farmed the Andes on stone terraces, and ancient Egypt relied on the Nile's yearly flood for water and silt.
    - Agriculture takes about 70% of the fresh water that people withdraw and nearly half the world's habitable land. Roughly two-thirds of that farmland is grazing and one-third cropland.
  yield:
    - The world's biggest crops by weight are sugarcane, maize, wheat and rice, followed by oil palm fruit, potatoes and soybeans. Wheat and maize cover the most land, and rice, wheat and maize supply about 40% of people's calories.
    - Very high national cereal yields in desert countries such as Oman and Kuwait come from a tiny area that is all irrigated, fertilised and sunny, with no rainfed fields to lower the average. Their total harvest is small.
  size:
    - A hectare is 10,000 m², or 2.47 acres; an acre is 4,047 m², or 43,560 square feet. A quintal is 100 kg and a tonne 1,000 kg. To turn a rate per hectare into one per acre, multiply by 0.4.
    - "A bushel is a measure of about 35 litres, traded by standard weight: 60 lb (27.2 kg) for wheat and soybeans, 56 lb (25.4 kg) for maize, 48 lb for barley and 32 lb for oats."
  origin:
    - China produces the most farm output by value, followed by India and the United States. India and the United States have the most cropland. California is the leading US farm state, and grows most of the country's fruit and nuts.
    - Maize, potatoes, tomatoes, chilies, beans, squash, peanuts, cassava, cocoa and turkeys came from the Americas after 1492. Wheat, rice, sugarcane, coffee, bananas, cattle, pigs and horses went the other way, in what is called the Columbian exchange.
    - Farming began about 11,500 years ago in the Fertile Crescent of western Asia, with wheat, barley, lentils, sheep and goats. The change, called the Neolithic Revolution, also happened independently in China, New Guinea and the Americas.
  harvest: "A maturity index is the sign that a crop is ready to harvest: golden grain in paddy, a black layer in maize, dark inner shells in groundnut, fallen necks in onion, first pink colour in tomato, rounded fingers in banana and full shoulders in mango."
