name: guinea fowl
kind: livestock
category: poultry
scientific_name: Numida meleagris
aliases: [guineafowl, guinea hen, keet, pintada, 珍珠鸡]
facts:
  description:
    - Guinea fowl are hardy, noisy, spotted birds that range widely in search of insects.
    - Baby guinea fowl are called keets. Guineas eat ticks and insects and give loud warning of intruders, but they roam, roost in trees and annoy close neighbours. Pen new birds for about six weeks so that they learn their home.
  family: Numididae
  origin:
    - Guinea fowl come from Africa south of the Sahara.
    - The natural habitat of guinea fowl is African savanna and scrub, where flocks feed on the ground on seeds, bulbs and insects, and roost in trees.
  uses: Guinea fowl are kept for meat and eggs, to eat insects and to raise the alarm.
  varieties: The common colours of guinea fowl are pearl, lavender and white.
  feed:
    - Guinea fowl forage for insects and seeds, and need up to about 100 g of poultry feed a day, best given in the evening to draw them home.
    - Give guinea keets a starter of 24–26% protein for their first 4–6 weeks.
    - Millet and mealworms are good treats for guinea fowl.
  housing:
    - Give guinea fowl a house with high perches, and confine new birds for about 6 weeks so that they learn where home is.
    - To keep guinea fowl, raise at least six keets in a warm, very dry brooder on game or turkey starter, then let them range by day and call them in to grain at dusk. They lay in hidden nests in the warm or rainy season. Hens give a two-note call and cocks a single note.
  floor_space: 0.3–0.4 m² in the house
  temperature: Adult guinea fowl stand heat well, but keets must be kept dry and brooded at about 35 °C at first.
  reproduction: Guinea fowl lay in hidden ground nests in the warm or rainy season; keep one male to 4–5 females.
  incubation: 26–28 days
  breeding_age: 6–9 months
  longevity: 8–12 years
  weight: 1.2–2 kg
  egg_yield: 60–120
  harvest: Guinea fowl are ready for meat at 12–16 weeks.
  diseases:
    - Guinea fowl are hardy, but can get coccidiosis, Newcastle disease and bird flu.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
  toxicity: Keep guinea fowl away from mouldy feed, treated seed, rat bait, lead and avocado, all of which can poison birds.
  daily_water: 0.2–0.4 L
relations:
  is_a: [poultry]
