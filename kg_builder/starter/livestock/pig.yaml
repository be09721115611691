name: pig
kind: livestock
category: pig
scientific_name: Sus scrofa domesticus
synonyms: [Sus domesticus, Sus scrofa]
aliases: [hog, swine, piglet, boar, gilt, piggery, suar, सूअर, cerdo, 猪, sow]
facts:
  description: Pigs are intelligent, fast-growing omnivores that root for food and bear large litters.
  family: Suidae
  origin:
    - Pigs were domesticated from wild boar about 9,000–10,000 years ago, separately in the Near East and in China.
    - China keeps nearly half of the world's pigs.
  uses: Pigs are kept for pork, bacon, lard, leather and manure.
  varieties: The main pig breeds are Large White, Landrace, Duroc, Hampshire and Berkshire, and most market pigs are crosses of them.
  feed:
    - Feed pigs a balanced ration of grain and soybean meal with minerals, about 1–3 kg a day as they grow, with 14–18% protein.
    - A pregnant sow needs about 2–3 kg of feed a day, and a suckling sow 5–7 kg.
    - Piglets need colostrum in their first hours, iron in their first days if reared indoors, and creep feed from 1–2 weeks.
    - Fruit and vegetables straight from the garden are good treats for pigs.
    - Never feed pigs meat or kitchen and catering waste, which spreads swine fevers and is illegal in many countries.
  water: Give pigs water at all times from a nipple or a trough that cannot be tipped, as going without causes fatal salt poisoning.
  daily_water:
    - 5–12 L for a growing pig
    - 20–40 L for a suckling sow
  housing:
    - Pigs need a dry, bedded, draught-free sleeping place, a separate dunging area, shade, and strong or electric fencing.
    - Give a farrowing sow her own pen, with rails and a warm corner where piglets cannot be crushed.
  floor_space:
    - 0.7–1.5 m² per finishing pig
    - 2.5–4 m² per dry sow
  temperature:
    - Grown pigs are comfortable at 15–24 °C, and newborn piglets need 32–35 °C.
    - Pigs hardly sweat, so they need shade and a wallow or sprinkler in hot weather.
  body_temperature: 38.5–39.8 °C
  reproduction:
    - Sows breed all year, come into heat 4–7 days after weaning and can rear two litters a year.
    - A sow in heat has a swollen vulva and stands rigid when her back is pressed; mate her twice, 12–24 hours apart.
  gestation: {text: about 115 days, credit: AnAge}
  litter_size: 8–14 piglets
  breeding_age: 7–9 months
  heat_cycle: 18–24 days
  weaning_age: 28–56 days
  longevity: 10–15 years
  weight: 150–350 kg
  height: 0.6–1 m at the shoulder
  yield: A pig gains about 1 kg for every 2.5–3.5 kg of feed, and its carcass is 72–78% of live weight.
  harvest: Pigs of modern breeds reach a market weight of 90–125 kg at about 5–7 months.
  diseases:
    - The main diseases of pigs are African swine fever, classical swine fever, foot-and-mouth disease, erysipelas, pneumonia and piglet scours.
    - African and classical swine fever and foot-and-mouth disease are notifiable, so call a vet at once if pigs have high fever or blisters, or die suddenly.
  pests: The main parasites of pigs are roundworms, mange mites and lice.
  toxicity: Green or sprouted potatoes, nightshade, hemlock, cocklebur seedlings, bracken, yew, foxglove, rhubarb leaves and mouldy grain poison pigs.
