name: broiler
kind: livestock
category: poultry
aliases: [Cornish Cross, broiler chicken, meat chicken, broylar, broiller, boiler chicken, meat bird, broiler farming]
facts:
  description: A broiler is a hybrid chicken bred to grow very fast for meat.
  origin: Modern broilers were bred from Cornish and White Plymouth Rock chickens.
  uses: Broilers are kept only for meat.
  feed:
    - Feed broilers a starter of 21–23% protein for 2–3 weeks and then a finisher of 18–20%, about 3.5–5 kg per bird in all.
    - A broiler eats about 20–25 g of feed a day in week one, 50–55 g in week two, 90 g in week three, 130 g in week four and 165–190 g in weeks five and six. For 100 birds to five weeks, allow 300–350 kg. They drink about twice as much as they eat.
  harvest: Broilers are ready at 5–8 weeks.
  yield:
    - A broiler gains about 1 kg for every 1.5–1.9 kg of feed.
    - A well-grown broiler weighs about 180 g at one week, 450 g at two, 900 g at three, 1.4 kg at four and 2 kg at five. Slow or uneven growth comes from cold brooding, poor feed, crowding, too few feeders, heat or coccidiosis.
  weight: 2–3.5 kg at slaughter
  floor_space: 0.07–0.15 m²
  longevity: 1–2 years at most, if not slaughtered
  egg_yield: 140–180 for the parent hens
  housing: To keep broilers, start day-old chicks at 32–34 °C on dry litter, lowering the heat by 3 °C a week, with about 10 birds per m² and feed and water always in reach. Vaccinate against Newcastle and Gumboro, sell the whole batch at 5–6 weeks, then clean and rest the shed.
  symptoms:
    - White diarrhoea in broilers is usually pullorum (salmonella) or E. coli in the first two weeks, and Gumboro disease at 3–6 weeks; chilling also causes it. Give warmth, electrolytes and dry litter, remove sick birds, and have a vet do a post-mortem before choosing an antibiotic.
    - Broilers that go off their legs, swell with water belly (ascites) or flip over dead are usually growing faster than their bones and heart can bear. Give six hours of darkness, good ventilation, warmth and a balanced feed, and do not keep them past market age.
  prevention: A usual broiler vaccination schedule is Newcastle (Ranikhet), often with infectious bronchitis, by eye drop at 5–7 days, Gumboro at 12–14 days, and a LaSota booster in water at about 21 days. A second Gumboro is given where that disease is common.
  daily_water: 0.2–0.4 L from four weeks of age
relations:
  is_a: [chicken]
