name: alkaline soil
kind: input
category: soil type
aliases: [chalky soil, calcareous soil, high pH soil, क्षारीय मिट्टी, kankar, limy soil, chunkhadi]
facts:
  description:
    - Alkaline soil has a pH above 7, and is common over limestone and in dry regions.
    - Calcareous soil contains free lime, often as small, whitish stones (kankar) that fizz in vinegar. Crops on it tend to lack iron, zinc and phosphorus.
  uses: Mildly alkaline soil suits brassicas, asparagus, beet, barley, alfalfa, lavender and lilac.
  ph:
    - To lower soil pH, work in elemental sulphur by a soil test some months before planting, and add organic matter.
    - Soil that fizzes with vinegar holds free lime and cannot practically be acidified, so grow acid lovers in pots.
  symptoms: In alkaline soil, young leaves often turn yellow between green veins for lack of iron.
  fertilizer: On alkaline soil use ammonium sulphate and chelated iron, and avoid lime and wood ash.
  treatment: Small lime stones (kankar) in a field cannot be dissolved by any treatment, and gypsum does not help. Add plenty of manure or green manure, drill phosphorus near the seed and supply iron and zinc as leaf sprays. Break a hard kankar layer with a subsoiler.
  soil: For the reclamation of alkaline (sodic) soil, test it for its gypsum requirement, level and bund the field and mix the gypsum into the top 10 cm. Pond good water for 10–15 days, then grow dhaincha and paddy. Give extra nitrogen and zinc in the first years.
