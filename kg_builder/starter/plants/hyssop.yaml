name: hyssop
kind: crop
category: herb
scientific_name: Hyssopus officinalis
facts:
  description: Hyssop is a hardy, shrubby herb with bitter, minty leaves and blue flowers for bees. Grow it in sun and dry soil, and trim it in spring.
