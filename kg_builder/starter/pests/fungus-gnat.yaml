name: fungus gnat
kind: pest
category: insect
aliases: [gnat, sciarid fly, soil gnat]
hosts: [pothos, monstera, peace lily, spider plant, poinsettia, geranium, basil, mushroom, succulent, african violet, philodendron, fern, begonia, cyclamen, fiddle-leaf fig, dieffenbachia, money tree]
facts:
  description: Fungus gnats are small flies that breed in damp potting mix.
  symptoms:
    - Tiny black flies hover around pots and run over the soil.
    - Clear larvae with black heads live in the top of the mix.
    - Seedlings may wilt from root damage.
  prevention: Let the top 2–5 cm of mix dry between waterings and empty saucers.
  treatment: Let the mix dry, set yellow sticky traps and drench with a locally approved Bti product, following its label.
  life_cycle:
    - Females lay eggs in moist potting mix.
    - The eggs hatch into larvae in 3–6 days.
    - The larvae feed in the mix for about two weeks.
    - The larvae pupate near the surface of the mix.
    - Adults emerge from the pupae and live for about a week.
  cause: Fungus gnats breed in potting mix that stays wet, and often arrive in new plants or compost.
relations:
  controlled_by: [sticky trap, drainage]
