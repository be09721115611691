name: Muscovy duck
kind: livestock
category: poultry
scientific_name: Cairina moschata
aliases: [Muscovy, Barbary duck]
facts:
  description: The Muscovy is a quiet, red-faced duck from tropical America, and a different species from other farm ducks.
  uses: Muscovy ducks are kept for lean meat, and are good mothers and fly catchers.
  housing: Muscovy ducks like to perch, and the females fly well.
  incubation: about 35 days
  weight:
    - 2.5–3.5 kg for ducks
    - 4.5–7 kg for drakes
  family: Anatidae
  origin: Muscovy ducks come from Mexico and Central and South America.
  varieties: Muscovy ducks come in white, black, pied, blue and chocolate colours.
  egg_yield: 60–120, laid in several clutches
  breeding_age: 6–7 months
  longevity: 8–12 years
  floor_space: 0.4–0.6 m² indoors
  toxicity: Mouldy feed is very poisonous to Muscovy ducks, as are avocado, lead shot and rotting matter that carries botulism.
  reproduction: Muscovy ducks are excellent sitters and can hatch two or three clutches of 10–15 eggs a year. Crossed with common ducks they give sterile mule ducks. Drakes are nearly twice the size of females.
relations:
  is_a: [poultry]
