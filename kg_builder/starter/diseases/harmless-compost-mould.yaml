name: harmless compost mould
kind: disease
category: disorder
hosts: [pothos, monstera, peace lily, spider plant, snake plant, philodendron, fiddle-leaf fig, basil, succulent, dracaena]
facts:
  description: Harmless fungi feed on damp potting compost.
  symptoms:
    - White fuzzy mould or small yellow mushrooms grow on the soil in the pot, while the plant looks well.
    - A cobwebby white film covers potting mix that stays damp, often after organic feed.
  treatment: Mould on compost does not hurt the plant. Scrape it off, let the surface dry between waterings, and remove toadstools, which can poison pets and children.
