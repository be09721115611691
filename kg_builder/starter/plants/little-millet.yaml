name: little millet
kind: crop
category: cereal
scientific_name: Panicum sumatrense
aliases: [kutki millet, samai]
facts:
  description: Little millet is a quick, hardy small millet of rainfed uplands.
  seed_rate: 8–12 kg/ha
  time_to_harvest: 75–110 days
  planting_method: To grow little millet, drill it 2–3 cm deep in rows 22–25 cm apart with the first rains, thin to 8–10 cm and weed twice.
  uses: Little millet is a native Indian grain, cooked like rice or ground for flatbread, and its straw feeds cattle.
