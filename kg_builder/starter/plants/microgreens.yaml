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
  uses: Microgreens are eaten raw in salads and sandwiches and as a garnish.
  planting_time: Microgreens can be sown indoors at any time of year.
  light: Microgreens need a bright windowsill, or 12–16 hours a day under a grow light, once they sprout.
  water: Keep microgreens moist but not wet, watering from below to avoid mould.
  soil: Grow microgreens in 2–4 cm of clean seed compost or coir.
  optimal_temperature: 18–24 °C
  fertilizer: Microgreens need little or no fertiliser, as they live on the seed's reserves.
  height: 3–10 cm at harvest
  diseases: The main problems of microgreens are damping off and mould.
  harvest:
    - Snip microgreens just above the soil when the seed leaves are fully open or the first true leaves show.
    - Cut microgreens just above the mix at 7–21 days, when the seed leaves are open. Most do not regrow, though pea shoots may. Never grow tomato, pepper or other nightshades as microgreens.
  storage: Microgreens keep five to seven days, dry, in a closed box in a fridge.
  germination_time: 2–7 days
  symptoms: White fuzz on microgreen roots that vanishes when misted is root hairs, not mould. Real mould is cobwebby, spreads between stems and smells musty; discard that tray, sow thinner and add a fan.
