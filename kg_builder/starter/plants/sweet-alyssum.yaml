name: sweet alyssum
kind: plant
category: flower
scientific_name: Lobularia maritima
aliases: [alyssum]
facts:
  description: Sweet alyssum is a low annual with honey-scented flowers that attract hoverflies.
  family: Brassicaceae
  planting_method: Scatter sweet alyssum seed on the surface in spring, as light helps it to sprout.
  plant_spacing: 15–25 cm
  height: 0.08–0.25 m
  light: Sweet alyssum likes sun, with afternoon shade in hot places.
  pruning: Shear sweet alyssum by half in midsummer for a second flush.
  toxicity: Sweet alyssum is not toxic to dogs or cats.
  origin: Sweet alyssum comes from the Mediterranean.
  uses: Sweet alyssum is grown for scented edging and to attract hoverflies.
  varieties: Well-known kinds of sweet alyssum include Carpet of Snow, Royal Carpet and Snow Princess.
  planting_time: Plant sweet alyssum in spring, or in autumn where winters are mild.
  water: Water sweet alyssum whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Sweet alyssum grows in most soils that drain well.
  fertilizer: Sweet alyssum needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Sweet alyssum is a short-lived perennial that is usually grown as an annual.
  pests: The main pests of sweet alyssum are flea beetles and aphids.
  diseases: The main diseases of sweet alyssum are downy mildew and root rot.
  propagation: Propagate sweet alyssum from seed sown on the surface.
  symptoms: Sweet alyssum yellows and stops flowering in heat, or rots in wet soil. Shear it by half, water when dry and feed lightly, and it revives in cooler weather. Seedlings are naturally thin and sprawling, but need strong light.
  frost_tolerance: Sweet alyssum stands light frost, but needs cover in a hard freeze.
