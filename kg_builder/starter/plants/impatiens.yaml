name: impatiens
kind: plant
category: flower
scientific_name: Impatiens walleriana
aliases: [busy lizzie]
facts:
  description: Impatiens is a tender East African bedding plant that flowers well in shade.
  family: Balsaminaceae
  flowering: Impatiens flowers from late spring until frost.
  propagation: Impatiens grows from surface-sown seed or from cuttings, which root in water.
  planting_time: Plant impatiens out after the last frost.
  plant_spacing: 20–30 cm
  optimal_ph: 6–6.5
  optimal_temperature: 18–27 °C
  hardiness_zone: 10–11
  height: 15–60 cm
  light: Impatiens likes partial to full shade.
  water: Keep impatiens evenly moist, as it wilts quickly.
  soil: Impatiens likes rich, well-drained soil.
  pruning: Cut leggy impatiens back by a third.
  pests: Slugs, thrips and spider mites attack impatiens.
  diseases: Downy mildew is the worst impatiens disease; New Guinea types resist it.
  toxicity: Impatiens is not toxic to dogs or cats.
