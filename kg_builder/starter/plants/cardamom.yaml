name: cardamom
kind: crop
category: spice
scientific_name: Elettaria cardamomum
aliases: [green cardamom, small cardamom, elaichi, ilaichi, इलायची, cardamomo, vilachi, velchi, elakkai]
facts:
  description:
    - Cardamom is a shade-loving perennial of wet tropical hills, grown for its fragrant green capsules.
    - Cardamom is the dried seed pod of a plant in the ginger family, borne on shoots near the ground. It is the dearest spice after saffron and vanilla.
  family: Zingiberaceae
  plant_spacing: 180–300 cm
  optimal_ph: {text: 5.5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 4.8–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–35 °C, credit: FAO EcoCrop}
  time_to_bearing: 2–3 years
  crop_yield: 0.15–0.8 t/ha of dry capsules
  height: 2–4 m
  longevity: 8–15 years in production
  origin:
    - Cardamom comes from the Western Ghats of India.
    - The leading producers of cardamom today are Guatemala and India.
  uses:
    - Cardamom flavours sweets, curries, tea and coffee.
    - Cardamom, called the queen of spices, is among the costliest after saffron and vanilla, because each pod is picked by hand. Black cardamom is a different, smoke-dried species.
  varieties:
    - Cardamom has Malabar, Mysore and Vazhukka types, and Njallani is a popular selection.
    - {text: "Small cardamom varieties in south India include Njallani Green Gold, Mudigere 1, PV 1, ICRI 2 and Appangala 1. IISR Vijetha resists katte virus and IISR Avinash rhizome rot.", conditions: [South Asia]}
  planting_method:
    - Plant cardamom suckers or nursery seedlings shallowly in compost-filled pits under trees.
    - To grow cardamom (elaichi), plant suckers or seedlings 2–3 m apart with the monsoon, under tree shade at 600–1,300 m in moist, humus-rich soil. Mulch, irrigate in summer, remove old shoots and give about 75:75:150 kg/ha NPK in two splits. Picking starts in the second or third year. It fails on hot, dry plains.
  planting_time: Plant cardamom at the start of the monsoon.
  light: Cardamom needs about half shade.
  water: Keep cardamom moist all year, irrigating every 10–15 days in the dry season.
  optimal_rainfall: {text: 3000–6000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1500–7000 mm, credit: FAO EcoCrop}
  frost_tolerance: Cardamom is killed by frost.
  fertilizer:
    - Cardamom typically gets 75 kg N, 75 kg P2O5 and 150 kg K2O per hectare a year; go by a soil test.
    - Irrigated cardamom needs about 75–125 kg N, 75–125 kg P2O5 and 150–250 kg K2O per hectare a year, in two or three splits, with 5 kg of compost a clump. Spread it in a band away from the base and mulch.
  harvest:
    - Pick cardamom capsules just before they are fully ripe, every two to four weeks, and dry them gently.
    - Pick cardamom capsules just short of full ripeness every three to four weeks. Wash them and dry at 45–50 °C in a curing chamber to keep the green colour, then store in lined, airtight bags.
  pests:
    - The main pests of cardamom are thrips, shoot and capsule borer and root grubs.
    - For root grub in cardamom, catch the shiny beetles after the summer showers and apply Metarhizium or insect-killing nematodes to moist soil round the clumps, following the label.
    - For pest control in cardamom, remove dry leaves and bored shoots and regulate shade. Use spinosad for thrips and borer, and neem oil with yellow traps for whitefly, spraying when bees are not flying and following the label.
  diseases:
    - The main diseases of cardamom are katte mosaic, capsule rot and rhizome rot.
    - Katte (mosaic) in cardamom shows as pale stripes on young leaves and stunted clumps. It is spread by aphids and has no cure, so uproot affected clumps promptly and replant only with virus-free stock.
  soil: Cardamom grows best in moist, well-drained forest loam rich in humus.
  toxicity: Cardamom seed is safe for people in food amounts.
  propagation: Propagate cardamom from suckers or fresh seed.
  storage: Dry cardamom capsules soon after picking, and keep them airtight and dark to hold their colour and scent.
  companions: Cardamom is grown under tall shade trees, often with coffee, areca or black pepper.
  weeds: Weed cardamom by hand two or three times a year, and mulch it.
  pollination: Cardamom is pollinated mainly by honey bees.
  symptoms:
    - Poor capsule set in cardamom comes from too few bees, summer drought, heavy shade or thrips. Keep about four hives a hectare, irrigate from before flowering and keep mulch off the panicles.
    - Yellowing cardamom tillers that snap off at a rotten base have clump rot; drain and drench with copper oxychloride, following the label. A dead central shoot with a bore hole is shoot borer, striped young leaves are katte virus, and general scorching is too little shade.
  drought_tolerance: Cardamom is sensitive to drought and needs steady moisture to crop well.
  temperature: Cardamom needs a cool, humid, shaded tropical hill climate, at about 600–1,500 m with 1,500–4,000 mm of rain. Kerala, above all Idukki district, grows most of India's crop.
  shade_tolerance: Cardamom needs filtered shade and is grown under taller trees, as full sun scorches it.
