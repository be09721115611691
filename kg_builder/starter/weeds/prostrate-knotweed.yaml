name: prostrate knotweed
kind: weed
category: broadleaf weed
scientific_name: Polygonum aviculare
facts:
  description: Prostrate knotweed is a wiry annual with small blue-green leaves and a single taproot.
  symptoms: Prostrate knotweed forms flat mats on compacted paths and lawn edges.
  control: Pull prostrate knotweed when the soil is moist, then aerate and reseed, as it returns wherever the ground stays compacted.
