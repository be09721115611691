name: foxglove
kind: plant
category: flower
scientific_name: Digitalis purpurea
aliases: [digitalis]
facts:
  description: Foxglove is a European biennial with tall spires of tubular flowers.
  family: Plantaginaceae
  flowering: Foxgloves flower in early summer, usually in their second year.
  planting_method:
    - Sow foxglove seed on the surface, as it needs light.
    - To grow foxgloves, sow on the surface in early summer and plant out in autumn in part shade. Most make only leaves in the first year, flower in the second and then die, so let some seed. All parts are very poisonous.
  planting_time: Sow foxgloves in late spring and plant them out in autumn.
  germination_time: 14–21 days
  plant_spacing: 30–60 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  hardiness_zone: 4–9
  height: 1–2 m
  light: Foxgloves like partial shade.
  water: Water foxgloves in dry spells.
  optimal_rainfall: {text: 700–1100 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 450–1300 mm, credit: FAO EcoCrop}
  soil: Foxgloves like moist, well-drained soil rich in humus.
  pruning: Cut off the spent foxglove spike for side shoots, or leave it to seed.
  diseases: Foxgloves get powdery mildew, leaf spot and crown rot.
  toxicity: All parts of foxglove affect the heart and can kill people, pets and livestock; get emergency help if any is eaten.
  origin: Foxglove comes from western Europe.
  uses: Foxglove is grown for its tall flower spikes, which feed bumblebees.
  varieties: Well-known kinds of foxglove include the Excelsior, Camelot and Dalmatian series.
  fertilizer: Foxglove needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Foxglove is usually a biennial, flowering in its second year and then seeding itself.
  pests: The main pests of foxglove are aphids and slugs.
  propagation: Propagate foxglove from seed sown on the surface.
  symptoms: A foxglove with only leaves is in its first year, and will flower in its second. Dying after flowering is normal, so let it seed. A rotten crown comes from wet winter soil.
  frost_tolerance: Foxglove is frost hardy once established.
  shade_tolerance: Foxglove tolerates shade, and suits a spot that gets only a few hours of sun.
  reproduction: Foxgloves are pollinated by long-tongued bumblebees, guided by the spots inside each tube. One plant sheds many thousands of tiny seeds as wind shakes the capsules.
