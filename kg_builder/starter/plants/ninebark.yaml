name: ninebark
kind: plant
category: shrub
scientific_name: Physocarpus opulifolius
facts:
  description: Ninebark is a very hardy shrub for sun, with purple or gold leaves and naturally peeling bark. Thin out old stems after flowering, which also reduces the white powdery mildew that it often gets.
