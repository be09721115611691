name: coreopsis
kind: plant
category: flower
scientific_name: Coreopsis
aliases: [tickseed]
facts:
  description: Coreopsis are easy annuals and perennials with mostly yellow daisy flowers all summer.
  family: Asteraceae
  height: 0.3–1.2 m
  light: Coreopsis needs full sun.
  soil: Coreopsis likes well-drained soil and stands drought.
  pruning: Shear coreopsis after each flush to keep it flowering.
  toxicity: Coreopsis is not toxic to dogs or cats.
  origin: Coreopsis comes from the Americas.
  uses: Coreopsis is grown for long-lasting, mostly yellow summer flowers.
  varieties: Well-known kinds of coreopsis include Moonbeam, Zagreb and Early Sunrise.
  planting_method: Plant coreopsis in soil loosened with compost, with the crown at soil level, and water it in.
  planting_time: Plant coreopsis in spring or early autumn.
  plant_spacing: 30–45 cm
  water: Water coreopsis whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  fertilizer: Coreopsis needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Most coreopsis are short-lived perennials, and plains coreopsis is an annual.
  pests:
    - The main pests of coreopsis are aphids and slugs.
    - Small striped or spotted beetles that look like ladybirds and strip coreopsis are coreopsis leaf beetles. Knock them and their larvae into soapy water, or use spinosad, following the label. Cut the plants back and they regrow.
  diseases: The main diseases of coreopsis are powdery mildew and crown rot.
  propagation: Propagate coreopsis from seed or by division.
  symptoms: Coreopsis that stops flowering needs shearing by a third. Flopping comes from shade or rich soil, and winter losses from wet clay. Many kinds live only three or four years unless divided.
  drought_tolerance: Coreopsis is drought tolerant once established, and needs watering only in its first season and in long dry spells.
