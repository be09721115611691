name: sumac
kind: plant
category: shrub
scientific_name: Rhus
aliases: [staghorn sumac]
facts:
  description: Sumacs are suckering shrubs with brilliant autumn leaves. Staghorn and smooth sumac have upright red fruit clusters and are harmless; poison sumac grows in swamps, has drooping white berries and causes a severe rash.
  control: Cutting sumac down makes it sucker more. Cut all shoots several times a year, or treat the fresh stumps with triclopyr or glyphosate in late summer, following the label.
