name: turkey
kind: livestock
category: poultry
scientific_name: Meleagris gallopavo
aliases: [poult, pavo, guajolote, 火鸡]
facts:
  description:
    - The turkey is a large ground bird with a bare head, whose males fan their tails and gobble.
    - A baby turkey is a poult, a male a tom, gobbler or stag, and a female a hen. Only males gobble. The flap over the beak is the snood. Wild and heritage turkeys can fly, but broad-breasted ones cannot.
    - The fleshy flap over a turkey's beak is the snood, the one under the chin the wattle, and the bumps on the neck caruncles. Only males gobble. Wild turkeys fly and roost in trees, but broad-breasted farm birds are too heavy.
    - A group of turkeys is a flock or rafter; a young male is a jake and a young female a jenny. A tom's head changes between red, white and blue with his mood.
    - Wild turkeys can run at about 30–40 km/h and fly at up to 88 km/h (55 mph) in short bursts. Turkeys have sharp colour vision by day but see poorly at night.
  family: Phasianidae
  origin:
    - The turkey was domesticated in Mexico about 2,000 years ago.
    - The United States raises more turkeys than any other country.
    - Gould's turkey, the largest subspecies of wild turkey, comes from the Sierra Madre mountains of north-west Mexico and just reaches southern Arizona and New Mexico. The other wild subspecies are the Eastern, Osceola, Rio Grande, Merriam's and South Mexican.
    - Minnesota and North Carolina raise the most turkeys in the United States.
    - The habitat of the wild turkey is open woodland with clearings, especially oak forest, across the United States, southern Canada and Mexico.
  uses: Turkeys are kept mainly for meat.
  varieties: Broad Breasted White is the commercial turkey, while Bourbon Red, Narragansett and Norfolk Black are slower heritage breeds that mate naturally.
  feed:
    - Give turkey poults a starter of 26–28% protein for 6–8 weeks, then a grower feed of 20–22% and a finisher of about 16%.
    - Show newly hatched poults their feed and water, as they are slow to find them.
    - Greens, pumpkin and a little whole grain are good treats for turkeys.
    - A turkey eats about 25–45 kg of feed to reach table weight. Chick starter has too little protein for poults, so use turkey or game bird starter, and give grit once they eat grass or grain.
    - Turkeys are omnivores. Wild turkeys eat acorns, nuts, seeds, berries, leaves, insects and small reptiles. Farm turkeys eat maize and soybean meal with vitamins and minerals.
  water: Give turkeys clean water at all times, in shallow drinkers for poults.
  daily_water: 0.5–1 L
  housing:
    - Turkeys need a dry, airy house with strong, low perches, on ground apart from chickens, which carry blackhead.
    - To keep turkeys, start poults in spring in a warm, dry brooder on high-protein turkey starter, and move them outside at about eight weeks to ground that chickens have not used. Poults are delicate, but adults are hardy and graze well.
    - {text: "For turkey rearing in India, brood poults warm for four to six weeks and teach them to eat and drink. Feed a 26–28% protein starter, then grower feed and greens, allowing about 0.4–0.5 square metres an adult. Keep them apart from chickens; they are ready at four to six months.", conditions: [South Asia]}
  floor_space: 0.5–1 m² in the house
  temperature: Brood turkey poults at about 35 °C and lower the heat by 3 °C a week; adults stand cold better than heat.
  reproduction:
    - Keep one tom to 8–10 turkey hens; broad-breasted turkeys need artificial insemination.
    - Turkey hens lay in spring, about 10–15 eggs to a clutch, and often hide their nests. The eggs are good to eat. Young toms show larger snoods, redder heads and strutting by two or three months.
    - A wild turkey hen lays about 10–12 speckled eggs in a ground nest and sits on them for 28 days. Commercial turkeys are too heavy to mate, and are bred by artificial insemination.
  incubation: about 28 days
  breeding_age: 7–8 months
  longevity: 5–10 years for heritage breeds
  weight: 5–20 kg
  egg_yield: 50–100
  harvest: Commercial turkeys are ready at 14–20 weeks and heritage turkeys at 24–30 weeks.
  diseases:
    - The main diseases of turkeys are blackhead, bird flu, fowl cholera, mycoplasma sinusitis, fowl pox and coccidiosis.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
  pests: The main parasites of turkeys are worms, lice and mites.
  toxicity: Mouldy feed, avocado, chocolate, yew and some medicated chicken feeds can kill turkeys.
  height: 0.75–1.2 m
  symptoms: A drooping turkey with sulphur-yellow droppings probably has blackhead, swollen sinuses mean mycoplasma, and scabs on the head are fowl pox. Isolate it and call a vet. Poults that die in their first week have usually chilled or never learnt to eat.
relations:
  is_a: [poultry]
