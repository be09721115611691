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
relations:
  is_a: [poultry]
