name: wax myrtle
kind: plant
category: shrub
scientific_name: Morella cerifera
facts:
  description: Wax myrtle is a fast evergreen screening shrub for zones 7–10 that stands wet soil, sand and salt. Female plants bear waxy berries for birds. Keep it away from buildings where wildfire is a risk.
