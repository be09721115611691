name: sorrel
kind: crop
category: herb
scientific_name: Rumex acetosa
facts:
  description: Sorrel is a hardy perennial with sharp, lemony leaves for salads, soups and sauces.
  planting_method: To grow sorrel, sow in spring in moist soil, in sun or part shade, 30 cm apart. Pick young leaves, cut off flower stalks and divide every three or four years.
  uses: Sorrel's sharp, lemony leaves are used in soups, sauces and salads. They contain oxalic acid, so eat them in moderation.
  frost_tolerance: Sorrel is frost hardy once established.
  shade_tolerance: Sorrel tolerates part shade, and crops with about four hours of sun a day.
