name: pomegranate
kind: crop
category: fruit
scientific_name: Punica granatum
aliases: [anar, anaar, dalimb, mathulai, अनार, granada, 石榴]
facts:
  description:
    - Pomegranate is a shrub or small tree of hot, dry climates, with leathery fruit full of juicy seeds.
    - A pomegranate holds several hundred seeds, each in a juicy, edible red coat called an aril. Its name comes from the Latin for seeded apple.
    - Pomegranates grow on a thorny shrub or small tree with orange-red flowers. The crown on the fruit is the flower's calyx, and the leathery rind and white pith are not eaten.
  family: Lythraceae
  flowering: Pomegranates bear orange-red flowers in spring and summer, and in up to three flushes a year in the tropics.
  origin:
    - Pomegranate comes from the region between Iran and northern India.
    - The leading producers of pomegranate today are India, Iran and China.
    - Maharashtra is the leading pomegranate state of India, and California grows nearly all the United States crop, which is in season in autumn.
  varieties:
    - Bhagwa, Ganesh, Mridula and Wonderful are leading pomegranates.
    - {text: "The leading pomegranate in India is Bhagwa, with red skin and soft seeds. Others are Phule Bhagwa Super, Ganesh, Mridula, Arakta, Ruby and Solapur Lal.", conditions: [South Asia]}
  planting_method:
    - Plant disease-free pomegranate plants in 60 cm pits filled with soil and rotted manure.
    - To grow pomegranate, plant disease-free layers or tissue-culture plants at 4.5 × 3 m in light, drained soil in a dry climate. Train three or four stems, use drip irrigation and take only one crop a year, from the third year. Fruit ripens five to six months after flowering.
  propagation:
    - Pomegranates are grown from hardwood cuttings, air layers or tissue culture.
    - Pomegranate is propagated by air layers, 20 cm hardwood cuttings or tissue culture. Take material only from orchards free of bacterial blight, wilt and nematodes.
  planting_time: Plant pomegranates in spring or at the start of the monsoon.
  plant_spacing: 3–5 m
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.8–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 23–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 8–11
  time_to_bearing: 2–3 years
  height: 2–6 m
  crop_yield: 10–25 t/ha
  light: Pomegranates need full sun.
  water:
    - Water pomegranates evenly from flowering to harvest, since irregular watering cracks the fruit.
    - Irrigate pomegranate by drip, roughly 10–20 litres a plant daily at flowering and 30–50 litres while fruit swells in hot weather. Keep it steady, as swings crack the fruit and excess brings wilt.
  optimal_rainfall: {text: 900–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4200 mm, credit: FAO EcoCrop}
  soil: Pomegranates like well-drained loam and tolerate slightly salty or alkaline soil.
  frost_tolerance: Dormant pomegranates stand about -10 °C.
  fertilizer:
    - A mature pomegranate typically gets 20–40 kg manure, 600 g N, 250 g P₂O₅ and 250–500 g K₂O a year in split doses; go by a soil test.
    - A pomegranate of five years or more needs about 40–50 kg of farmyard manure, 625 g N, 250 g P2O5 and 250–500 g K2O a year. Apply half the nitrogen and all the rest at the first irrigation after resting, and the remaining nitrogen after fruit set.
    - For micronutrient management in pomegranate, spray zinc sulphate, ferrous sulphate and manganese sulphate at about 0.3% each on the new flush, at flowering and at fruit set. Spray 0.1–0.2% boric acid separately to improve set and reduce cracking. Give ample manure, and go by a leaf test.
  pruning:
    - Train pomegranates to three or four stems, and remove suckers and dead wood after harvest.
    - Prune pomegranate at the end of its rest period, removing suckers, dead and crossing wood and the tips of last season's shoots. Disinfect the secateurs between plants and spray Bordeaux mixture afterwards, following the label.
  harvest:
    - Clip pomegranates five to seven months after flowering, when well coloured; they do not ripen further.
    - Pick garden pomegranates when they are heavy, fully coloured and angular rather than round, about six months after flowering. Cut them off before autumn rain splits them; they do not ripen further.
  storage: Pomegranates keep for about two months at 5–7 °C.
  pests:
    - Pomegranate pests include the fruit borer (anar butterfly), thrips, aphids and mealybugs.
    - For pest control in pomegranate, bag fruit against borer and sucking moths, and remove water shoots that harbour aphids and thrips. Spray neem first, then spinosad or cyantraniliprole for thrips and borer, following the label. Check stems for borer holes.
    - For shot-hole borer in pomegranate, which leaves pinholes and powder on the lower stem, avoid waterlogging, burn dead plants and coat the stems with a paste of red earth, copper and an approved insecticide, following the label.
  diseases:
    - Pomegranates get bacterial blight, wilt and fruit spots.
    - For wilt in pomegranate, uproot and burn dead plants, trench round the spot and avoid overwatering. Drench nearby plants with propiconazole or carbendazim, and control shot-hole borer and nematodes, following the label.
    - For fungal leaf and fruit spots in pomegranate, remove spotted fruit and fallen leaves and spray mancozeb, alternating with difenoconazole or propiconazole, in humid weather, following the label.
  pollination: Pomegranates are self-fertile.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young pomegranate trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young pomegranate trees, with the mulch clear of the trunk.
  uses:
    - Pomegranate is grown for its juicy seeds, which are eaten fresh, juiced or dried as anardana.
    - Pomegranate seeds have about 83 calories and 4 g of fibre per 100 g, with vitamins C and K.
  lifespan: Pomegranate is a long-lived shrub or small tree that crops well for 25 years or more.
  toxicity: Pomegranate seeds and juice are safe for people, but the root and stem bark are poisonous, and the fruit can upset dogs' stomachs.
  symptoms:
    - A garden pomegranate that flowers without fruiting is usually young, or short of sun and heat; its narrow male flowers always drop. Yellowing and leaf fall in autumn are normal. Split fruit comes from uneven watering.
    - To prevent fruit cracking in pomegranate, irrigate lightly and regularly, mulch, and spray boron and calcium as fruit grows, following the label. Pick on time. Cracks running through black, oily spots are bacterial blight instead.
    - Flower drop in pomegranate is normal for the bell-shaped male flowers; only vase-shaped ones set fruit. If these fall too, avoid heavy watering and nitrogen during bloom, control thrips, keep bees and spray boron, following the label.
    - Black, oily spots and cracks on pomegranate fruit are bacterial blight; a hole with droppings is fruit borer; rough, scabby skin is thrips. Sudden yellowing of a whole branch means wilt or stem borer. Remove affected fruit and wood before spraying.
  container: A pomegranate grows well in a pot 40–50 cm wide in full sun, and dwarf kinds in less. Overwinter it leafless in a cool, frost-free place. Seeds sprout easily, but cuttings fruit sooner and come true.
  yield: A mature pomegranate plant should carry about 60–100 fruits, giving 15–20 t/ha. Thin clusters to single fruits and supply potash for size and colour.
  temperature:
    - To prevent sunburn on pomegranate fruit, keep a leafy canopy, cover exposed fruit with paper or cloth, or spray kaolin, following the label.
    - Pomegranates grow best in a semi-arid climate with hot, dry summers and cool winters. Humid weather at ripening causes spotting and splitting.
  drought_tolerance: Pomegranate is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Pomegranate does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: Pomegranate flowers pollinate themselves or are pollinated by bees, and birds disperse the seeds from split fruit. Growers reproduce the plant from cuttings or air layers.
