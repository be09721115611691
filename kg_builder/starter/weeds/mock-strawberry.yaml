name: mock strawberry
kind: weed
category: broadleaf weed
scientific_name: Potentilla indica
facts:
  description: Mock strawberry has yellow flowers and upright, bumpy red fruit that is harmless but tasteless. True wild strawberry has white flowers.
  symptoms: Mock strawberry creeps by runners through damp, shady lawns and beds.
  control: Lift mock strawberry crowns and runners with a fork, and mow high. Triclopyr in autumn controls it in lawns, following the label.
