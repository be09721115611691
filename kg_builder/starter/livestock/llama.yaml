name: llama
kind: livestock
category: camelid
scientific_name: Lama glama
aliases: [大羊驼]
facts:
  description:
    - The llama is a tall, sure-footed South American camelid, about twice the weight of an alpaca.
    - A llama is about twice the weight of an alpaca, with long, banana-shaped ears, and is kept for packing and guarding. An alpaca has short, pointed ears and is kept for its fine fleece. The young of both are crias.
    - Llamas spit mainly at each other, to settle rank or guard food, and seldom at people. Llamas hum to communicate, and lie down and refuse to move when overloaded.
  family: Camelidae
  origin:
    - The llama was domesticated from the guanaco in the Andes about 5,000–6,000 years ago.
    - Most of the world's llamas are kept in Bolivia and Peru.
  uses: Llamas carry packs, guard sheep and give fibre and meat.
  varieties: The two main kinds of llama are the short-coated Ccara, used for packing, and the woolly Chaku.
  feed:
    - Feed llamas grass or hay, about 1.5–2% of body weight a day, with a camelid mineral and little or no grain.
    - A newborn llama needs colostrum within 6 hours.
    - Llamas are herbivores that eat grass, low shrubs and hay, and chew the cud with a three-chambered stomach. Their native habitat is the high, dry grassland of the Andes.
  water: Give llamas clean water at all times.
  daily_water: 8–15 L
  housing: Llamas need company, a three-sided shelter and fencing at least 1.2 m high.
  floor_space: 3.5–5 m² under cover
  temperature: Llamas stand cold well but need shade and shearing in hot, humid weather.
  body_temperature: 37.5–38.9 °C
  reproduction:
    - Llamas have no regular heat cycle, as mating triggers ovulation.
    - The female llama has no regular heat cycle, because mating itself triggers ovulation.
  gestation: 335–360 days
  litter_size: 1 cria
  breeding_age: 18–24 months
  weaning_age: 150–210 days
  longevity: 15–25 years
  weight: 110–200 kg
  height: 1–1.2 m at the shoulder
  yield: A llama gives about 1–3 kg of fibre a year.
  harvest: Shear llamas in spring, every year or two.
  diseases:
    - The main ailments of llamas are heat stress, coccidiosis, clostridial diseases and tooth abscesses.
    - Tuberculosis is notifiable in many countries, so call a vet at once if any llama wastes away or has a lasting cough.
  pests: The main parasites of llamas are gut worms, meningeal worm, liver fluke, lice and mange mites.
  toxicity: Rhododendron, azalea, yew, oleander, cherry laurel, mountain laurel and medicated cattle or poultry feed poison llamas.
