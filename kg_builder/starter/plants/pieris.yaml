name: pieris
kind: plant
category: shrub
scientific_name: Pieris japonica
aliases: [japanese andromeda]
facts:
  description: Pieris is an evergreen shrub for acid soil and part shade, with red new leaves and sprays of white bells in spring.
  toxicity: All parts of pieris, or Japanese andromeda, are poisonous to children, pets and livestock if eaten, though safe to touch. Keep it away from where toddlers play, and call a poison line if any is swallowed.
