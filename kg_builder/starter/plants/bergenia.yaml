name: bergenia
kind: plant
category: herbaceous
scientific_name: Bergenia
facts:
  description: Bergenia is a tough evergreen perennial with leathery leaves that redden in winter and pink spring flowers. Grow it in sun or shade, and divide it when the rhizomes get bare.
  frost_tolerance: Bergenia is frost hardy once established.
  shade_tolerance: Bergenia tolerates shade, and suits a spot that gets only a few hours of sun.
