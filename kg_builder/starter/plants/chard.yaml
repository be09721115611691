name: chard
kind: crop
category: vegetable
scientific_name: Beta vulgaris var. cicla
aliases: [swiss chard, silverbeet, rainbow chard, leaf beet, perpetual spinach, acelga]
facts:
  description: Chard is a leafy beet with thick, often colourful stalks.
  family: Amaranthaceae
  sowing_depth: 1–2.5 cm
  germination_time: 5–14 days
  plant_spacing: 20–30 cm
  row_spacing: 40–50 cm
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 50–65 days
  crop_cycle: {text: 50–150 days, credit: FAO EcoCrop}
  height: 0.4–0.7 m
  uses:
    - Chard leaves are cooked like spinach and the stalks like celery.
    - Swiss chard has about 19 calories per 100 g and is very rich in vitamin K, with vitamin A and magnesium. Chard is the same species as beetroot, bred for its leaves.
  varieties: Well-known chards include Bright Lights, Fordhook Giant and Ruby Red.
  planting_method:
    - Sow chard directly and thin each cluster to one seedling.
    - To grow Swiss chard, sow 2 cm deep from spring and thin to one seedling every 25–30 cm. Keep it moist and cut outer stalks at the base. One sowing crops until hard frost and bolts the next spring.
  planting_time: Sow chard from two to three weeks before the last frost until late summer.
  light: Chard grows in sun or part shade.
  water: Give chard 25–40 mm of water a week.
  frost_tolerance: Chard stands moderate frost and overwinters in mild areas.
  harvest: Cut the outer chard leaves at the base and let the centre keep growing.
  pests:
    - The main pests of chard are leaf miners, slugs and aphids.
    - Holes in chard are from slugs, earwigs, caterpillars or small birds, which tear the leaves. Net the plants and check at night. Cut them back to 5 cm and they regrow clean.
  lifespan: Chard is a biennial that bolts in its second year.
  container:
    - Grow one chard plant in a pot of about 10 litres.
    - Swiss chard does well in a pot 25–30 cm deep, one plant to each 25 cm, in sun or part shade. Feed monthly and keep picking the outer leaves.
  origin: Chard comes from the Mediterranean.
  soil: Chard grows best in moist but well-drained soil rich in organic matter.
  fertilizer:
    - Feed chard with compost before sowing, and a little nitrogen after heavy picking.
    - Chard typically gets 100–160 kg N, 50–60 kg P2O5 and 60–100 kg K2O per hectare; go by a soil test.
  diseases: The main diseases of chard are cercospora leaf spot and downy mildew.
  toxicity: Chard leaves and stalks are safe to eat but high in oxalate, so people prone to kidney stones should have little.
  propagation: Propagate chard from seed.
  storage: Chard keeps for up to a week in a fridge.
  companions: Beans, onions and brassicas are traditional companions for chard; do not follow beet or spinach with it.
  weeds: Weed chard by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Chard needs no pollination to give a crop, unless you want seed.
  crop_yield: 20–40 t/ha
  symptoms:
    - Papery blisters in chard leaves are leaf miner maggots, and small round spots with red rims are cercospora leaf spot. Remove those leaves and cover with mesh. The new growth and undamaged parts are fine to eat.
    - Chard that sends up a thick central stalk is bolting, usually in its second spring or after cold or drought. Cut the stalk to get a few more small leaves, and sow again.
    - Floppy chard seedlings need more light and thinning; firm soil round their stems. Big plants wilt in afternoon heat and recover by evening if the soil is moist.
  pruning: To renew overgrown chard with crowded, small leaves, thin the plants to 30 cm (12 in), cut them to 5 cm above the crown, then feed and water. Fresh leaves follow in two or three weeks. Second-year plants that keep sending up flower stalks are best replaced.
  seed_rate: 6–10 kg/ha
  shade_tolerance: Chard tolerates part shade, and crops with about four hours of sun a day.
