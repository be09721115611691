name: sweet box
kind: plant
category: shrub
scientific_name: Sarcococca
aliases: [sarcococca]
facts:
  description: Sweet box is a low evergreen with strongly scented white flowers in winter. Grow it in shade, even dry shade; sun yellows the leaves. Trim it after flowering.
