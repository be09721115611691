name: alpaca
kind: livestock
category: camelid
scientific_name: Vicugna pacos
synonyms: [Lama pacos]
aliases: [羊驼]
facts:
  description:
    - The alpaca is a small, gentle South American camelid bred for its soft fleece.
    - A baby alpaca or llama is a cria. Alpacas are about half the weight of llamas, have short, straight ears and are bred for fine fleece, while llamas have long, curved ears and carry loads. Both spit mainly at each other.
    - Alpacas hum to each other, live in herds and use a shared dung pile. Alpacas have soft, padded feet with two toenails, and no upper front teeth.
  family: Camelidae
  origin:
    - The alpaca was domesticated from the vicuña in the Andes about 6,000 years ago.
    - Most of the world's alpacas are kept in Peru.
  uses:
    - Alpacas are kept for fine fibre, and also for meat and to guard flocks against foxes.
    - An alpaca is shorn once a year and gives about 2–4 kg of fleece, in some 22 natural colours. Alpaca fibre is soft and warm, and has almost no lanolin.
  varieties: The two kinds of alpaca are the Huacaya, with a crimped, fluffy fleece, and the Suri, with long, silky locks.
  feed:
    - Feed alpacas grass or hay, about 1.5–2% of body weight a day, with a camelid mineral supplement.
    - A newborn alpaca, or cria, needs colostrum within 6 hours, and young alpacas often need vitamin D in dull winters.
  water: Give alpacas clean water at all times.
  daily_water: 3–8 L
  housing:
    - Keep at least three alpacas together, at about 10–12 per hectare of good grass, with a field shelter and dog-proof fencing.
    - To keep alpacas, have at least three, on about 0.4 hectare of grass with a shelter and 1.2 m fencing. Shear them every spring, trim their toenails, vaccinate against clostridial diseases and give vitamin D in dark winters.
  floor_space: 2–3 m² under cover
  temperature: Alpacas stand cold well but need shearing, shade and moving air in hot, humid weather.
  body_temperature: 37.5–38.9 °C
  reproduction:
    - Alpacas have no regular heat cycle, as mating triggers ovulation, and they usually give birth in the morning.
    - The female alpaca has no regular heat cycle, because mating itself triggers ovulation.
    - An alpaca gives birth to a single cria after about 11.5 months, usually standing up and in the morning. The cria weighs about 6–8 kg and stands within an hour.
  gestation: {text: about 345 days, credit: AnAge}
  litter_size: 1 cria
  breeding_age: 14–24 months
  weaning_age: 150–210 days
  longevity: 15–20 years
  weight: 50–85 kg
  height: 0.8–1 m at the shoulder
  yield: An alpaca gives about 2–4 kg of fleece a year.
  harvest: Shear alpacas once a year in spring.
  diseases:
    - The main ailments of alpacas are coccidiosis, clostridial diseases, rickets, tuberculosis and heat stress.
    - Tuberculosis is notifiable in many countries, so call a vet at once if any alpaca wastes away or has a lasting cough.
  pests: The main parasites of alpacas are gut worms, liver fluke and mange mites.
  toxicity: Rhododendron, azalea, yew, oleander, cherry laurel, mountain laurel, ragwort and medicated cattle or poultry feed poison alpacas.
