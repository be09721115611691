name: quail
kind: livestock
category: poultry
scientific_name: Coturnix japonica
aliases: [Japanese quail, coturnix, bater, kaadai, बटेर, codorniz, 鹌鹑, kadai bird, qual bird, kada kozhi]
facts:
  description:
    - The Japanese quail is a very small, fast-maturing ground bird that needs little space.
    - A group of quail is called a covey or bevy. A male is a cock, a female a hen and a baby a chick, which hatches about the size of a bumblebee.
  family: Phasianidae
  origin: The Japanese quail was domesticated in East Asia.
  uses:
    - Quail are kept for their small speckled eggs and for meat.
    - A quail egg weighs about 9–12 g and has some 14 calories; five equal one hen's egg. Weight for weight, their food value is much the same.
  varieties: Common strains of Japanese quail are Pharaoh, Jumbo, Italian and Texas A&M.
  feed:
    - Feed adult quail about 20–30 g a day of a game bird layer feed with about 20% protein.
    - Give quail chicks a finely ground starter of 24–28% protein.
    - Chopped greens, millet and mealworms are good treats for quail.
    - Quail are omnivores. In the wild they eat seeds, grain, shoots and insects in grassland and crops; on farms they eat a high-protein game bird crumb.
  water: Give quail water at all times, with pebbles in the dish so that chicks cannot drown.
  daily_water: 0.04–0.08 L
  housing:
    - Keep quail in a fully enclosed, rat-proof pen with hiding places, a dust bath and a low or soft roof, as they fly straight up when startled.
    - To keep quail, raise Coturnix in a secure hutch or aviary with about 0.1 m² (1 square foot) a bird, one male to five females, game bird feed and a sand bath. They lay from 6–8 weeks and are ready for meat at the same age. They cannot free range, as they do not come home.
    - {text: "To keep Japanese quail (kaadai), brood the chicks warm for two to three weeks on a 24–27% protein starter. Indian meat farms stock about 50 birds per square metre; layers and backyard birds need much more room. They are ready for meat at four to five weeks and lay from six or seven weeks, about 250 eggs a year.", conditions: [South Asia]}
  floor_space: 0.05–0.1 m²
  light: Quail need 14–16 hours of light a day to lay.
  temperature: Adult quail do best at 18–24 °C, and chicks need 35–37 °C in their first week.
  reproduction:
    - Keep one male quail to 3–5 females, and use an incubator, as they seldom sit.
    - "To sex brown Coturnix quail, look at the breast from three weeks: females are speckled and males plain rusty. Mature males crow and give white foam from a gland by the vent. Too many males cause bloody heads and fighting."
    - Incubate quail eggs at 37.5 °C, turning them until day 14, then raise the humidity for the hatch on day 17–18. The chicks are tiny, so give crushed starter, a non-slip floor and very shallow water.
  incubation: 17–18 days
  breeding_age: 1.5–2 months
  longevity: 2–4 years
  weight: 0.12–0.35 kg
  egg_yield: 200–300
  harvest: Quail are ready for meat at 5–8 weeks.
  diseases:
    - The main diseases of quail are ulcerative enteritis, coccidiosis and respiratory infections.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
  pests: Quail get mites, lice and worms, and are preyed on by rats, cats and snakes.
  toxicity: Keep quail away from mouldy feed, treated seed, rat bait, lead and avocado, all of which can poison birds.
  yield: Quail hens lay almost daily, usually in the afternoon or evening, and each egg weighs 10–12 g, so about five equal one hen's egg. They stop with short days, fright, moving or feed under about 18–20% protein.
relations:
  is_a: [poultry]
