name: sesame phyllody
kind: disease
category: bacterium
aliases: [phyllody]
hosts: [sesame]
facts:
  description: Phyllody is a phytoplasma disease of sesame spread by leafhoppers.
  symptoms:
    - Phyllody turns sesame flowers into bunches of small green leaves, and no capsules form.
    - The top of the plant becomes a dense, bushy witches' broom of tiny leaves with short joints.
  treatment: Sesame plants with phyllody cannot be cured, so pull them out early. Treat seed with imidacloprid and spray it against leafhoppers if the disease appears, following the label. Intercropping with pigeon pea lessens it.
relations:
  spread_by: [leafhopper]
