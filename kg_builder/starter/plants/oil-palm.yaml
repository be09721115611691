name: oil palm
kind: crop
category: plantation
scientific_name: Elaeis guineensis
aliases: [african oil palm, palm oil tree, palma aceitera, 油棕]
facts:
  description:
    - Oil palm is a tropical palm that yields more oil per hectare than any other crop.
    - Palm oil is pressed from the orange flesh of the oil palm's fruit, and palm kernel oil from the seed. It gives 3–4 tonnes of oil a hectare, several times more than any other oil crop.
  family: Arecaceae
  plant_spacing: 900 cm in a triangular layout
  optimal_ph: {text: 4.5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 3.2–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–38 °C, credit: FAO EcoCrop}
  time_to_bearing: 2.5–4 years
  crop_yield: 15–30 t/ha of fruit bunches a year
  height: 10–20 m
  longevity: 25–30 years in production
  origin:
    - Oil palm comes from West Africa.
    - Most of the world's oil palm crop is grown in Indonesia and Malaysia.
    - Andhra Pradesh and Telangana grow nearly all of India's oil palm. India is the world's largest importer of palm oil.
  uses:
    - Palm oil and palm kernel oil go into food, soap and biodiesel.
    - Palm oil is about half saturated fat and is semi-solid at room temperature, so it is used in margarine, biscuits, instant noodles and cosmetics. Unrefined red palm oil is rich in carotene.
  varieties: Nearly all planted oil palms are tenera hybrids of dura and pisifera parents.
  planting_method:
    - Plant oil palm seedlings 12–14 months old in the rains, about 143 per hectare.
    - To grow oil palm, plant 12–14-month-old tenera seedlings 9 m apart in triangles, 143 a hectare, only where irrigation is assured and a mill is near. Each palm needs 200 litres or more a day in summer. Remove early flowers; harvest starts in the third or fourth year.
  light: Oil palm needs full sun.
  water: An adult oil palm needs about 150–300 litres of water a day in dry weather.
  optimal_rainfall: {text: 1500–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–8000 mm, credit: FAO EcoCrop}
  frost_tolerance: Oil palm is killed by frost.
  fertilizer:
    - An adult oil palm typically gets 1200 g N, 600 g P2O5 and 1200 g or more of K2O a year, with magnesium and boron; go by a leaf test.
    - An oil palm from its third year needs about 1,200 g N, 600 g P2O5, 1,200 g K2O and 500 g magnesium sulphate yearly, plus boron, in three or four splits, with 50 kg or more of manure.
  harvest:
    - Cut oil palm bunches when a few fruits fall loose, and mill them within a day.
    - Harvest oil palm every 10–12 days, cutting bunches once a few ripe fruits have dropped, and deliver them to the mill within a day. Irrigated mature palms give about 20–25 t/ha a year.
    - Palm oil is made by cutting the fruit bunches with a long pole, steaming them within a day, stripping off the fruits and pressing the pulp. The crop is harvested all year and yields about 3–4 tonnes of oil a hectare.
  pests:
    - The main pests of oil palm are rhinoceros beetle, bagworms and rats.
    - For pest control in oil palm, hook out rhinoceros beetles and set pheromone traps, cut off fronds with bagworms or leaf webworm, and guard seedlings from rats with wire mesh.
  diseases: The main diseases of oil palm are ganoderma basal stem rot and bud rot.
  storage: Oil palm bunches cannot be stored, and should reach the mill within a day of cutting.
  companions: A legume cover crop is usually grown between oil palms, or vegetables and banana for the first three years.
  weeds: Keep a circle of about 2 m around each oil palm free of weeds.
  pollination: Oil palm is pollinated mainly by the weevil Elaeidobius kamerunicus.
  drought_tolerance: Oil palm is sensitive to drought and needs steady moisture to crop well.
  temperature: Oil palm needs a hot, wet, sunny climate within about 10 degrees of the equator, at 24–32 °C with 2,000 mm or more of evenly spread rain. Plantations have therefore often replaced lowland rainforest.
relations:
  is_a: [palm]
