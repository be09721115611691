name: cyclamen
kind: plant
category: houseplant
scientific_name: Cyclamen
facts:
  description: Cyclamens are tuberous plants with swept-back flowers in the cool months, and most die down in summer.
  family: Primulaceae
  light: Indoor cyclamens like bright, indirect light.
  water: Water cyclamens from below when the soil is nearly dry, and keep them almost dry while dormant.
  temperature: Indoor cyclamens last longest at about 10–18 °C.
  toxicity: Cyclamen, above all the tuber, is poisonous to people, dogs and cats.
  origin: Cyclamen comes from the Mediterranean and western Asia.
  uses: Cyclamen is grown for its autumn and winter flowers, indoors or under trees.
  varieties: Well-known kinds of cyclamen include the tender florist's cyclamen and the hardy Cyclamen hederifolium and Cyclamen coum.
  planting_method:
    - Pot florist's cyclamen with the top of the tuber just showing, and plant hardy kinds just below the surface.
    - To care for an indoor cyclamen, keep it in a cool, bright room, water from below when it feels light, and twist off spent flowers and leaves at the base. Let it rest nearly dry in summer, and water again in autumn.
  planting_time: Plant cyclamen in late summer or autumn, as growth restarts.
  soil: Grow florist's cyclamen in a loose, free-draining potting mix, and hardy kinds in well-drained soil rich in leaf mould.
  fertilizer: Feed potted cyclamen a weak liquid fertiliser about monthly while it is in leaf, from autumn to spring, and not during its summer rest.
  height: 0.1–0.3 m
  lifespan: Cyclamen is a perennial that rests as a tuber in summer.
  pests: The main pests of cyclamen are cyclamen mite, vine weevil and aphids.
  diseases: The main diseases of cyclamen are grey mould and tuber rot.
  propagation: Propagate cyclamen from seed.
  pruning: Prune cyclamen by twisting spent flowers and yellow leaves off at the base.
  symptoms: Indoor cyclamen yellow and collapse from warmth or a wet crown, so keep them at 10–18 °C (50–65 °F) and water from below. Dying down in late spring is normal dormancy. Holes or notches in the leaves are from slugs, caterpillars or vine weevils.
