name: microgreens
kind: crop
category: vegetable
aliases: [micro greens]
facts:
  description: Microgreens are seedlings of vegetables and herbs, cut to eat at about the first true leaf.
  varieties: Radish, broccoli, mustard, pea and sunflower are easy microgreens.
  planting_method: Sow untreated microgreen seed thickly on 2–3 cm of damp mix, cover it for about three days, then give it bright light and water from below.
  time_to_harvest: 7–21 days
  toxicity: Never grow tomato, potato, pepper, eggplant or rhubarb as microgreens, as their leaves are poisonous.
