name: shrimp
kind: livestock
category: fish
aliases: [prawn, vannamei, whiteleg shrimp, tiger prawn, jhinga, झींगा, camarón, 虾]
facts:
  description: Shrimp are crustaceans farmed in warm ponds, mostly in brackish water.
  origin:
    - Whiteleg shrimp comes from the Pacific coast of Latin America, and the black tiger prawn from the Indo-Pacific.
    - China, Ecuador, India, Vietnam and Indonesia farm the most shrimp today.
  uses: Shrimp are farmed as a high-value food.
  varieties: The main farmed shrimp are whiteleg or vannamei shrimp, the black tiger prawn and the giant freshwater prawn.
  feed:
    - Feed shrimp sinking pellets of 30–40% protein 3–5 times a day, adjusting the amount by what is left on check trays.
    - Newly stocked shrimp need fine crumble and a good plankton bloom.
  water: Marine shrimp grow best at a salinity of about 10–25 parts per thousand, with more than 4–5 mg of oxygen per litre.
  optimal_ph: 7.5–8.5 in the water
  housing:
    - Rear shrimp in aerated ponds 1.2–1.8 m deep, dried between crops and stocked with tested, disease-free post-larvae.
    - To keep shrimp, dry and lime the pond, fill it with filtered, disinfected brackish water and stock certified disease-free post-larvae. Aerate, check feed trays to avoid overfeeding, and keep out crabs and birds. Whiteleg shrimp reach about 20 g in 90–120 days.
  temperature: Shrimp grow best at 28–32 °C.
  reproduction: Shrimp are bred in hatcheries and sold as post-larvae.
  longevity: 1–2 years
  weight: 0.015–0.04 kg at harvest
  yield: Shrimp ponds give about 1–4 tonnes per hectare per crop, and intensive ponds 7–20.
  harvest: Marine shrimp are harvested after 90–150 days, and must be iced at once.
  diseases:
    - The main diseases of shrimp are white spot syndrome, early mortality syndrome, vibriosis and the gut parasite EHP.
    - White spot syndrome is notifiable in many countries, so call a vet or fish health inspector at once if shrimp die suddenly in numbers.
  pests: Crabs, wild fish and birds eat shrimp or bring disease into the pond.
  toxicity: Ammonia, nitrite, hydrogen sulphide from pond sludge and even traces of insecticide kill shrimp.
  family: Penaeidae
