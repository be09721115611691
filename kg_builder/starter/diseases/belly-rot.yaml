name: belly rot
kind: disease
category: fungus
hosts: [cucumber, melon, squash]
facts:
  description: Belly rot is a soil fungus disease of fruit lying on damp ground.
  symptoms: Sunken, tan to brown, scabby patches form on the underside of fruit where it touches the soil.
  treatment: Grow vines up a trellis or over dry mulch, and remove affected fruit.
