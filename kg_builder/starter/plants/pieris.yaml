name: pieris
kind: plant
category: shrub
scientific_name: Pieris japonica
aliases: [japanese andromeda]
facts:
  description: Pieris is an evergreen shrub for acid soil and part shade, with red new leaves and sprays of white bells in spring.
  toxicity: All parts of pieris, or Japanese andromeda, are poisonous to children, pets and livestock if eaten, though safe to touch. Keep it away from where toddlers play, and call a poison line if any is swallowed.
  symptoms: Pieris leaves speckled pale with black dots beneath have lace bugs, worst in full sun. Yellowing between the veins means alkaline soil, and wilting in wet ground root rot. Red new growth is normal.
  shade_tolerance: Pieris tolerates shade, and suits a spot that gets only a few hours of sun.
