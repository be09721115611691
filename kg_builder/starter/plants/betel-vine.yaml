name: betel vine
kind: crop
category: plantation
scientific_name: Piper betle
aliases: [betel leaf, betelvine, paan, पान, beetlewine, vetrilai, beetle vine]
facts:
  description: Betel vine is an evergreen tropical climber grown for its glossy, aromatic leaves.
  family: Piperaceae
  optimal_ph: 5.6–7.5
  optimal_temperature: {text: 22–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 17–31 °C, credit: FAO EcoCrop}
  time_to_harvest: 4–8 months from planting
  height: 2–4 m on supports
  origin: Betel vine comes from South-East Asia.
  uses: Betel leaves are chewed as paan and used in ceremonies.
  planting_method:
    - Plant betel cuttings with three to five nodes beside live supports or in a shade house.
    - To grow betel vine, plant three- to five-node cuttings in rich, raised, well-drained beds under shade, beside live Sesbania or arecanut supports or in a thatched bareja. Water lightly and often, tie the vines every fortnight and feed with manure and oil cake. Pick from about six months, and lower the vines yearly.
  planting_time: Plant betel vine in the monsoon or just after it.
  light: Betel vine needs humid shade.
  water: Water betel vine lightly and often, and never let water stand.
  optimal_rainfall: {text: 3000–3700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 2500–4200 mm, credit: FAO EcoCrop}
  soil: Betel vine likes raised, well-drained loam rich in organic matter.
  frost_tolerance: Betel vine is killed by frost.
  harvest:
    - Pick mature betel leaves with their stalks every two to four weeks.
    - Pick betel leaves with their stalks every 15–30 days, once they are mature and glossy. Grade them and pack them in baskets lined with damp leaves or cloth.
  diseases:
    - The main diseases of betel vine are foot and leaf rot, anthracnose and bacterial leaf spot.
    - For foot rot and leaf rot (wilt) in betel vine, improve drainage, remove dead vines and use healthy cuttings. Apply Trichoderma with oil cake, and drench with Bordeaux mixture through the wet season, following the label.
    - For bacterial leaf spot and anthracnose in betel vine, pick off spotted leaves, avoid splashing and spray Bordeaux mixture after a picking, following the label.
  varieties:
    - Well-known kinds of betel vine include Bangla, Meetha, Kapoori, Sanchi and Maghai.
    - {text: "Betel vine varieties in India include Bangla, Meetha, Sanchi, Desawari and Kapoori in the north and east, and Karpoori, Vellaikodi, Pachaikodi and SGM 1 in Tamil Nadu.", conditions: [South Asia]}
  fertilizer:
    - Feed betel vine little and often with manure or oilcake through the growing season.
    - Betel vine needs about 150 kg N, 100 kg P2O5 and 50 kg K2O per hectare a year, in three or four splits. Give at least half the nitrogen as manure and neem or mustard cake, for better leaves.
  lifespan: Betel vine is a perennial climber.
  pests:
    - The main pests of betel vine are mealybugs, scale insects, mites and nematodes.
    - For scale, mealybug and mites on betel vine, use clean cuttings, remove infested leaves and spray neem seed kernel extract after a picking, following the label. Avoid persistent chemicals, since the leaves are chewed raw.
  toxicity: Betel leaf is chewed and eaten, but chewing it with areca nut or tobacco causes mouth cancer.
  propagation: Propagate betel vine from stem cuttings with three to five nodes.
  pruning: Lower betel vines about once a year, coiling and earthing over the bare stem so that it roots.
  storage: Betel leaves keep one to two weeks in a cool, damp, ventilated basket.
  companions: Betel vine is trained up living supports such as Sesbania, moringa or areca.
  pollination: Betel vine needs no pollination to give a crop, unless you want seed.
  symptoms: Betel vines that lose their shine, yellow and droop usually have foot rot, or nematodes if the roots are knotted. Remove dead vines, drain the beds, apply neem cake with Trichoderma and drench with Bordeaux mixture, following the label.
  shade_tolerance: Betel vine needs shade, from trees, thatch or netting, as full sun scorches the leaves.
