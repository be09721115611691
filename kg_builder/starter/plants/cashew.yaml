name: cashew
kind: crop
category: nut
scientific_name: Anacardium occidentale
aliases: [cashew nut, cashewnut, kaju, munthiri, काजू, marañón, 腰果]
facts:
  description: Cashew is a spreading tropical tree from Brazil whose nut hangs below a fleshy cashew apple.
  family: Anacardiaceae
  varieties: Vengurla 4, VRI 3 and Bhaskara are common Indian cashews.
  propagation: Cashew is best grown from softwood grafts.
  planting_time: Plant cashew at the start of the monsoon.
  plant_spacing: 7–8 m, or 4–5 m in high-density orchards
  optimal_ph: {text: 4.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 3.8–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–46 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–4 years
  height: 6–12 m
  crop_yield: 0.7–2 t/ha of raw nuts
  light: Cashew needs full sun.
  water: Cashew is mostly rainfed, but young trees need water in the dry season.
  optimal_rainfall: {text: 750–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4000 mm, credit: FAO EcoCrop}
  soil: Cashew grows in sandy or laterite soil and dislikes waterlogging.
  fertilizer: A mature cashew typically gets 500–1,000 g N, 125–250 g P₂O₅ and 125–250 g K₂O a year; go by a soil test.
  pruning: Prune dead and crossing cashew branches after harvest.
  harvest: Gather fallen cashews, twist off the nuts and sun-dry them for two or three days.
  pests: Tea mosquito bug and stem and root borer are the main cashew pests.
  diseases: Cashew gets anthracnose, dieback and powdery mildew.
  toxicity: Cashew shells hold an oil that blisters skin, so the nuts must be steamed or roasted and shelled before eating.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young cashew trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young cashew trees, with the mulch clear of the trunk.
  origin:
    - Cashew comes from north-east Brazil.
    - The leading producers of cashew today are Côte d'Ivoire and India.
  uses: Cashew is grown for its kernels, its juicy cashew apples and an industrial oil from the shells.
  planting_method: Plant grafted cashew in a wide hole with the graft well above the soil, then stake, water and mulch it.
  lifespan: Cashew is an evergreen tree that crops for 30–40 years.
  storage: Dry raw cashew nuts in the sun for two to three days, then store them in jute sacks off the floor.
  pollination: Cashew is pollinated by bees and other insects.
