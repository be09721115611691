name: silage
kind: input
category: feedstuff
aliases: [silage making, ensiling, haylage, साइलेज, ensilaje, 青贮]
facts:
  description: Silage is green fodder preserved by fermenting it without air.
  uses: Silage provides succulent feed for cattle, buffalo, sheep and goats in winter or the dry season.
  storage:
    - To make silage, chop fodder at 30–35% dry matter to 1–2 cm, pack it hard in a pit or bag, and seal it airtight for about 6 weeks.
    - Sealed silage keeps for a year or more; once it is open, take some from the whole face daily.
    - To make silage in bags or drums on a small farm, chop maize or wilted napier to 2 cm, sprinkle napier with diluted molasses, press it down hard in layers and seal out all air. Keep it shaded and safe from rats, and open it after four to six weeks.
  harvest: Cut maize for silage at the dough stage, and grass just before it heads.
  feed:
    - A cow eats about 15–30 kg of silage a day, introduced gradually.
    - Goats and sheep can eat 1–2 kg of good silage a day, but are very prone to listeriosis from any that is spoiled. Feed silage to dairy cows after milking, so that it does not taint the milk.
  ph: Good maize or grass silage has a pH of about 3.8–4.5 and a clean, sour smell.
  toxicity: Never feed mouldy or rotten silage, which causes listeriosis and botulism, and stay out of freshly filled silos, whose gas can kill.
  process_steps:
    - Green fodder is cut in the field and chopped.
    - The fodder is carried to a pit or silo.
    - The fodder is packed hard and sealed under plastic.
    - The fodder and its microbes use up the oxygen in the pit.
    - Bacteria turn the sugars in the fodder into lactic acid.
    - The acid stops decay, and the fodder becomes silage in about 6 weeks.
