name: kumquat
kind: crop
category: fruit
scientific_name: Citrus japonica
facts:
  description: Kumquat is a small, fairly hardy citrus whose little orange fruit is eaten whole, sweet rind and all.
  planting_method: To grow a kumquat, give a grafted plant full sun and free-draining soil or a 40 cm pot, with citrus feed. It flowers in summer, later than other citrus, ripens in winter and stands about -7 °C (20 °F) once established.
  symptoms: Kumquats flower in summer, later than other citrus, and ripen in winter. Leaf drop follows wet or very dry soil, or a move indoors. No fruit usually means too little sun or a seed-grown tree.
  origin: Kumquats come from southern China, which still grows the most. California and Florida grow the United States crop, which is in season in winter.
