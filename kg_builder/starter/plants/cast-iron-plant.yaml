name: cast iron plant
kind: plant
category: houseplant
scientific_name: Aspidistra elatior
aliases: [aspidistra]
facts:
  description: Cast iron plant is a slow, very tough, pet-safe foliage plant for low light or deep garden shade. Water when the top half of the soil is dry. Direct sun bleaches it.
