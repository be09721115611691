name: oedema
kind: disease
category: disorder
aliases: [edema, intumescence]
hosts: [tomato, pepper, geranium, begonia, cabbage, jade plant, fiddle-leaf fig, succulent, peperomia, rubber plant, camellia, hibiscus, orchid, schefflera, sweet potato, chinese money plant, eggplant]
facts:
  description: Oedema is a harmless blistering of leaves that take in more water than they can lose.
  symptoms:
    - Tiny watery or crystal-like blisters form on the underside of leaves.
    - The blisters turn into corky brown bumps.
    - Leaves may curl, yellow and drop.
    - The swellings are 1–2 mm across, often follow the veins of older leaves and may also form on leaf stalks and stems.
    - The blisters appear in cool, dull, humid weather when the soil is wet, and do not rub off.
  cause: Oedema comes from wet soil combined with cool, humid, dull conditions.
  prevention: Water less in dull weather and give plants space and moving air.
  treatment: Let the soil dry a little and ventilate; old marks stay but new leaves grow clean.
relations:
  controlled_by: [drainage]
