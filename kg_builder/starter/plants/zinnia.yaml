name: zinnia
kind: plant
category: flower
scientific_name: Zinnia elegans
synonyms: [Zinnia violacea]
facts:
  description: Zinnia is a heat-loving Mexican annual with bright, long-lasting flowers.
  family: Asteraceae
  flowering: Zinnias flower from 60–75 days after sowing until frost.
  planting_method:
    - Sow zinnias where they are to grow, or in pots four weeks before planting out.
    - To grow zinnias, sow them in warm soil after the last frost, in full sun, 20–30 cm (8–12 in) apart. Pinch the tips once, water at the base and cut flowers often. Cold, wet soil stunts them.
  planting_time: Sow zinnias after the last frost, in warm soil.
  sowing_depth: 0.5 cm
  germination_time: 4–10 days
  plant_spacing: 20–45 cm
  optimal_ph: 5.5–7.5
  optimal_temperature: 21–30 °C
  height: 0.2–1.2 m
  light: Zinnias need full sun.
  water: Water zinnias at the base when the topsoil dries.
  soil: Zinnias like fertile, well-drained soil.
  frost_tolerance: Frost kills zinnias.
  pruning: Pinch zinnias at 20–30 cm tall, and keep cutting the flowers.
  pests: Slugs, aphids and Japanese beetles attack zinnias.
  diseases:
    - Zinnias get powdery mildew and leaf spots.
    - Zinnias commonly get powdery mildew and brown leaf spots by late summer. Space them well in full sun, water at the base and remove bad leaves. The Profusion and Zahara series resist both.
  toxicity: Zinnias are not toxic to dogs or cats.
  origin: Zinnia comes from Mexico.
  uses: Zinnia is grown for summer bedding, for cutting and for butterflies.
  varieties: Well-known kinds of zinnia include Benary's Giant, State Fair, Profusion and Zahara.
  fertilizer: Feed zinnia once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Zinnia is an annual.
  propagation: Propagate zinnia from seed.
  symptoms: White powder on zinnia leaves is mildew, and reddish-brown spots are leaf spot; space plants, water at the base and remove bad leaves. Odd, single or two-coloured flowers are normal variation, but green, leafy ones mean aster yellows.
  shade_tolerance: Zinnia does not tolerate shade, and grows thin and weak without full sun.
