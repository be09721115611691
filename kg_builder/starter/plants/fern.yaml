name: fern
kind: plant
category: fern
aliases: [boston fern, maidenhair fern, helecho]
facts:
  description: Ferns are flowerless plants with fronds, which reproduce by spores.
  propagation: Divide ferns in spring, or raise them from spores.
  planting_time: Plant hardy ferns in spring or autumn.
  optimal_ph: 5.5–7 for most kinds
  optimal_temperature: 16–24 °C for indoor kinds
  height: 0.2–1.5 m for most kinds
  light: Most ferns like shade or bright indirect light.
  water: Keep ferns evenly moist; dry soil or dry air turns the fronds brown.
  soil: Ferns like moist, well-drained soil rich in leaf mould.
  frost_tolerance: Hardy ferns survive frost, but houseplant kinds such as Boston fern do not.
  fertilizer: Feed potted ferns monthly at half strength in spring and summer.
  pruning:
    - Cut off old fern fronds before the new ones unfurl.
    - Cut the old fronds off hardy garden ferns in late winter, before the new ones uncurl. Ferns often come up late in spring. Plant them in moist shade with the crown at soil level, and divide them in spring.
  pests: Scale insects, mealybugs and slugs attack ferns.
  toxicity: Boston fern is safe for pets, but bracken poisons livestock and asparagus fern, which is not a true fern, is toxic to pets.
  origin: Ferns grow wild almost worldwide, mostly in damp, shady places.
  uses: Fern is grown for its foliage, in shady gardens and indoors.
  varieties: Well-known kinds of fern include Boston, maidenhair, bird's nest, ostrich and lady ferns.
  planting_method:
    - Plant fern in soil loosened with compost, with the crown at soil level, and water it in.
    - To keep a Boston or maidenhair fern indoors, give it bright, indirect light and humid air, and never let it dry out. If it goes crisp, cut all the fronds off and keep it moist, and it usually regrows.
  plant_spacing: 30–90 cm
  lifespan: Fern is a perennial.
  diseases: The main disease of fern is root rot, which follows overwatering or poor drainage.
  symptoms: A fern with brown, crisp fronds is too dry or in too much sun, and a yellow, limp one is too wet. Cut off dead fronds, keep it evenly moist in bright shade and raise the humidity. Neat rows of brown dots underneath are spores, not pests.
  reproduction: Ferns have no flowers or seeds. Spores from the brown dots (sori) under the fronds grow into a tiny heart-shaped plant, where fertilisation in a film of water produces the new fern.
  shade_tolerance: Fern tolerates shade, and suits a spot that gets only a few hours of sun.
