name: white tip nematode
kind: pest
category: nematode
scientific_name: Aphelenchoides besseyi
hosts: [rice]
facts:
  description: The white tip nematode is a seed-borne nematode of rice.
  symptoms:
    - White tip nematode turns the top few centimetres of rice leaves white and whip-like, and gives short ears with chaffy tips.
    - Leaf tips bleach, twist and shred, and the flag leaf is crinkled so that the ear emerges poorly.
  treatment: To control white tip in paddy, sow certified seed, or treat soaked seed in hot water at 52–54 °C for ten minutes, using a thermometer. Do not save seed from an affected field.
