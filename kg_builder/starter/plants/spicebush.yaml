name: spicebush
kind: plant
category: shrub
scientific_name: Lindera benzoin
facts:
  description: Spicebush is a North American shrub for moist shade, and a food plant for swallowtail caterpillars. Move it only while small and dormant, with a wide root ball, as it re-establishes slowly.
