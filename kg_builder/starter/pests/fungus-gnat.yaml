name: fungus gnat
kind: pest
category: insect
aliases: [gnat, sciarid fly, soil gnat]
hosts: [pothos, monstera, peace lily, spider plant, poinsettia, geranium, basil, mushroom, succulent, african violet, philodendron, fern, begonia, cyclamen, fiddle-leaf fig, dieffenbachia, money tree, snake plant, calathea, alocasia, orchid, rubber plant, dracaena, ZZ plant, peperomia, microgreens, tomato, pepper, citrus]
facts:
  description: Fungus gnats are small flies that breed in damp potting mix.
  symptoms:
    - Tiny black flies hover around pots and run over the soil.
    - Clear larvae with black heads live in the top of the mix.
    - Seedlings may wilt from root damage.
    - Small, dark, mosquito-like gnats fly up from damp compost when a houseplant is watered, and gather at windows.
  prevention: Let the top 2–5 cm of mix dry between waterings and empty saucers.
  treatment: Let the mix dry, set yellow sticky traps and drench with a locally approved Bti product, following its label.
  life_cycle:
    - Females lay eggs in moist potting mix.
    - The eggs hatch into larvae in 3–6 days.
    - The larvae feed in the mix for about two weeks.
    - The larvae pupate near the surface of the mix.
    - Adults emerge from the pupae and live for about a week.
  cause: Fungus gnats breed in potting mix that stays wet, and often arrive in new plants or compost.
  control: Small black flies around houseplants are fungus gnats, which breed in damp potting mix. Let the top 3–5 cm (1–2 in) dry between waterings, put up yellow sticky traps and water with Bacillus thuringiensis israelensis or nematodes, following the label. Keep it up for a month.
relations:
  controlled_by: [sticky trap, drainage]
