name: lily of the valley
kind: plant
category: flower
scientific_name: Convallaria majalis
facts:
  description: Lily of the valley is a spreading woodland perennial with scented white bells in spring.
  family: Asparagaceae
  hardiness_zone: 3–8
  light: Lily of the valley likes partial to full shade.
  toxicity: All parts of lily of the valley affect the heart and can kill people, pets and livestock; get emergency help if any is eaten.
  origin: Lily of the valley comes from Europe and northern Asia.
  uses: Lily of the valley is grown as scented ground cover in shade.
  varieties: Well-known kinds of lily of the valley include the common white form, pink Rosea and striped Albostriata.
  planting_method: Plant lily of the valley with the buds just below the surface, in a spot where it can spread, wearing gloves.
  planting_time: Plant lily of the valley in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 10–20 cm
  water: Water lily of the valley whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Lily of the valley grows best in moist but well-drained soil rich in organic matter.
  fertilizer: Lily of the valley needs little feeding, and a thin layer of compost in spring is enough.
  height: 0.15–0.3 m
  lifespan: Lily of the valley is a long-lived, spreading perennial.
  pests: The main pests of lily of the valley are slugs and snails.
  diseases: The main diseases of lily of the valley are leaf spot and grey mould.
  propagation: Propagate lily of the valley by dividing the rhizomes.
  control: To get rid of lily of the valley, dig out the mat of rhizomes in gloves and sift the soil, or smother it for a full year or more. The plant is very poisonous, including its red berries.
  symptoms: Lily of the valley naturally yellows and looks tattered from late summer, sooner in sun or drought; cut it down once brown. Few flowers mean crowding or deep, dry shade.
  frost_tolerance: Lily of the valley is frost hardy once established.
  shade_tolerance: Lily of the valley tolerates shade, and suits a spot that gets only a few hours of sun.
