name: manure
kind: input
category: amendment
aliases: [farmyard manure, FYM, farm yard manure, organic manure, cow dung, dung, cow manure, horse manure, chicken manure, poultry manure, chicken poop, gobar, gobar khad, गोबर खाद, estiércol, samadi, mupfudze, manyowa, umquba]
facts:
  description:
    - Manure is animal dung and urine, usually mixed with bedding.
    - Guano is the built-up droppings of seabirds or bats, rich in nitrogen and phosphorus. Peru's islands supplied it to the world in the 19th century. Use it sparingly, and avoid breathing the dust.
  uses:
    - Manure adds organic matter and a slow supply of all the main plant nutrients.
    - To make good farmyard manure, fill a shaded pit about 1 m deep with dung, urine-soaked bedding and crop waste, keep it moist and seal each full section with mud. The manure is ready in four to five months, when dark and crumbly.
    - Farmers spread most animal manure on their fields as fertiliser, after storing it in heaps, pits or lagoons. Some is composted and sold, some is digested to make biogas, and in parts of Asia and Africa dung is dried for fuel.
    - {text: "Dig kraal manure out in the dry season and heap it under cover for about three months to rot and kill weed seeds. Use 5–10 tonnes a hectare, or stretch a small supply by putting two handfuls in each planting hole.", conditions: [Africa]}
    - {text: "To make liquid manure for top dressing, hang a sack of dung or chicken manure in a covered drum of water for two to three weeks. Thin it to the colour of weak tea and pour it at the base of vegetables or maize, off the leaves.", conditions: [Africa]}
  fertilizer:
    - Work in typically 10–25 tonnes of well-rotted manure per hectare, or 2–4 kg per m² in a garden, 2–4 weeks before planting.
    - Farmyard manure holds about 0.5% nitrogen, 0.2% phosphate and 0.5% potash.
    - Poultry manure is a hot manure, rich enough in nitrogen to scorch plants, so compost it first and use about a quarter as much.
    - Rabbit and alpaca droppings are cold manures that seldom scorch plants.
    - Composted manure can be mixed in or used as a top dressing. For a new bed, fork 3–5 cm (1–2 in) into the top 15–20 cm (6–8 in) of soil, not as a buried layer. Around growing plants, spread 2–3 cm (1 in) on the surface, clear of the stems.
    - For field crops, spread 4–6 tonnes of well-rotted farmyard manure (gobar khad) per acre two to four weeks before sowing and plough it in at once. A tonne supplies roughly 5 kg N, 2 kg P2O5 and 5 kg K2O. Raw dung brings termites, white grubs and weed seeds.
    - Poultry manure is two to four times as rich as farmyard manure, so 1–2.5 tonnes per acre is enough for paddy, wheat or maize. Compost it first or plough it in three weeks before sowing, and cut the urea and DAP to match.
    - Bagged composted manure can be used straight away, mixed into the soil, but is too rich and salty to plant in on its own. Pelleted chicken manure is a concentrated fertiliser, so use it by the handful.
  soil: Rot fresh manure in a damp heap for 4–6 months, until it is dark and no longer smells of ammonia.
  storage: Store manure under cover and away from wells and streams.
  toxicity:
    - Fresh manure can carry E. coli and Salmonella, so apply it at least 120 days before harvesting crops that touch the soil and 90 days before others.
    - Manure from animals fed herbicide-treated hay can twist tomatoes and beans, so test it on a few bean seedlings first.
    - Cupped, twisted new growth on tomatoes, beans or potatoes after adding manure, compost or straw suggests a persistent pasture weedkiller such as aminopyralid. Remove what you can, dig the soil over to speed breakdown, and grow maize or grass there until test beans grow normally.
  process_steps:
    - Dung and soiled bedding are collected from the shed.
    - The dung and bedding are piled in a covered heap or pit.
    - Microbes break down the dung and produce heat.
    - The dung and bedding become rotted manure in 4–6 months.
    - The manure is spread on the field.
  planting_time: You can plant straight after adding well-rotted horse or cow manure that is dark, crumbly and smells of earth. Fresh manure burns seedlings and carries germs, so compost it or dig it in during autumn, about four months before any harvest.
  varieties: Hot manures, such as chicken, pig and fresh horse, are rich in nitrogen, heat up in a heap and burn plants unless composted. Cold manures, such as rabbit, alpaca and goat pellets, release nitrogen slowly. Pet rabbit droppings can go straight round ornamentals, but compost them for food crops.
  symptoms: Soil is too hot to plant in if it holds so much fresh manure or unfinished compost that it feels warm or smells of ammonia. Mix in plain soil, water it well and wait a few weeks. Sow some radish or cress as a test before planting.
  pests: To kill eggs and grubs of white grub and rhinoceros beetle in farmyard manure, turn the heap so that it heats and rots fully, pick out the grubs and mix in Metarhizium, following the label. Cover heaps when beetles fly with the first rains.
