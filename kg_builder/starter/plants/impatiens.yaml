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
  origin: Impatiens comes from East Africa, with the New Guinea kinds from New Guinea.
  uses: Impatiens is grown for summer colour in shady beds and pots.
  varieties: Well-known kinds of impatiens include busy Lizzie, New Guinea impatiens, SunPatiens and the mildew-resistant Beacon.
  planting_method:
    - Plant impatiens in moist soil mixed with compost, at the depth it grew in the pot.
    - To grow impatiens, plant them after frost in shade or morning sun, and keep the soil evenly moist. No deadheading is needed. Cut leggy plants back by a third; the tips root in water.
  fertilizer: Feed impatiens every two to four weeks with a balanced liquid fertiliser.
  lifespan: Impatiens is a tender perennial that is usually grown as an annual.
  symptoms: Impatiens wilt quickly when dry and recover after watering. Yellowing leaves with white down beneath, followed by bare stems, are downy mildew; bin the plants and grow New Guinea impatiens or begonias there instead.
  frost_tolerance: Impatiens is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Impatiens is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Impatiens tolerates shade, and suits a spot that gets only a few hours of sun.
  reproduction: Balsam (impatiens) seeds are dispersed by explosion. The ripe pod bursts at a touch and its walls coil up, flinging out the seeds, which gives the name touch-me-not.
