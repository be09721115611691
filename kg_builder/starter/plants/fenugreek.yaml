name: fenugreek
kind: crop
category: spice
scientific_name: Trigonella foenum-graecum
aliases: [methi, vendhayam, मेथी, fenogreco]
facts:
  description: Fenugreek is a cool-season annual legume grown for its leaves and bitter, aromatic seed.
  family: Fabaceae
  sowing_depth: 1–3 cm
  seed_rate: 20–25 kg/ha
  germination_time: 3–8 days
  plant_spacing: 5–10 cm
  row_spacing: 20–30 cm
  optimal_ph: {text: 7–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.3–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 13–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–32 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 20–35 days for leaves
    - 110–150 days for seed
  crop_yield: 1.2–2 t/ha of seed
  height: 0.3–0.6 m
  origin:
    - Fenugreek comes from western Asia.
    - Most of the world's fenugreek crop is grown in India.
    - Rajasthan and Madhya Pradesh grow most of India's fenugreek (methi) seed.
  uses: Fenugreek leaves are cooked or dried, and the seed is a spice.
  planting_method:
    - Soak fenugreek seed overnight and sow it directly.
    - For seed treatment of fenugreek, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - {text: "To grow methi in north India, sow 20–25 kg/ha from late September to November in rows 20–30 cm apart. Pusa Early Bunching, Hisar Sonali and RMt-1 are good varieties, and Pusa Kasuri is the scented kind. Cut leaves from 25–30 days; seed ripens in four to five months.", conditions: [South Asia]}
  planting_time:
    - Sow fenugreek in rabi, or in spring in cold climates.
    - {text: "In north India, sow methi for greens from September to December, and for seed from late October to mid-November. In the south it is also sown in June–July.", conditions: [South Asia]}
  water: Keep leaf fenugreek lightly moist, and irrigate seed crops every two to three weeks.
  optimal_rainfall: {text: 600–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 380–1550 mm, credit: FAO EcoCrop}
  fertilizer:
    - Fenugreek typically gets 20–25 kg N and 25–40 kg P2O5 per hectare; go by a soil test.
    - For methi (fenugreek), apply 10–15 t of farmyard manure, 25 kg N and 25–50 kg P2O5 per hectare at sowing, with potash if the soil is low. For a leaf crop, top-dress about 15–20 kg N per hectare after each cutting and irrigate.
  harvest: Cut fenugreek leaves at about 15 cm tall, or pull the plants for seed when the pods yellow.
  pests: Aphids are the main pest of fenugreek.
  diseases:
    - The main diseases of fenugreek are powdery mildew, downy mildew and root rot.
    - For disease control in methi, treat seed with Trichoderma and avoid overwatering against root rot. On seed crops spray mancozeb for downy mildew and wettable sulphur for powdery mildew, following the label.
  container: Fenugreek greens grow well in trays 10–15 cm deep.
  propagation: Fenugreek is grown from seed.
  varieties: Well-known kinds of fenugreek include common methi, such as Pusa Early Bunching, and the fragrant kasuri methi.
  light: Fenugreek needs full sun.
  soil: Fenugreek grows best in well-drained loam.
  lifespan: Fenugreek is an annual.
  toxicity: Fenugreek leaves and seed are safe in food amounts, though people allergic to peanut or chickpea may react.
  storage: Fenugreek leaves keep a few days in a fridge, and the dry seed a year or more in an airtight jar.
  companions: Rotate fenugreek with cereals, which use the nitrogen it leaves, and avoid growing it straight after another legume.
  weeds: Weed fenugreek about three weeks after sowing, and again two to three weeks later.
  pollination: Fenugreek is mainly self-pollinating.
  yield: Methi gives about 7–10 t/ha of greens from two or three cuts, or 1.2–2 t/ha of seed. Take no more than one cut from a seed crop.
  frost_tolerance: Fenugreek stands light frost as an established young plant, but frost at flowering harms the crop.
