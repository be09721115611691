name: little leaf of eggplant
kind: disease
category: bacterium
aliases: [little leaf, brinjal little leaf]
hosts: [eggplant]
facts:
  description: Little leaf is a leafhopper-borne disease that makes eggplants bushy and barren.
  symptoms:
    - Leaves are tiny, narrow, soft and pale, crowded on short shoots.
    - The plant looks like a dense bush.
    - Flowers turn green and set no fruit.
    - Scattered brinjal plants are dwarfed and barren, with masses of small, yellowish leaves sprouting from every joint.
  cause: Little leaf is caused by a phytoplasma, a kind of bacterium that leafhoppers carry.
  prevention: Raise seedlings under net, clear weeds and control leafhoppers early.
  treatment:
    - Little leaf has no cure, so pull out affected plants promptly.
    - To control little leaf in brinjal, uproot bushy, tiny-leaved plants at once, as they will not fruit. Clear weeds and control the leafhoppers that spread it with neem or imidacloprid from the nursery stage, following the label.
relations:
  caused_by: [Candidatus Phytoplasma trifolii]
  spread_by: [leafhopper]
  controlled_by: [sanitation, hand weeding, resistant varieties]
