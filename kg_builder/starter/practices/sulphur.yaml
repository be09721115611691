name: sulphur
kind: input
category: treatment
aliases: [sulfur, wettable sulphur, wettable sulfur, elemental sulfur, elemental sulphur, gandhak, गंधक]
facts:
  description: Sulphur is a yellow mineral used as a fungicide, a plant nutrient and a soil acidifier.
  uses: Sulphur protects against powdery mildew, rust, scab and mites, and lowers soil pH.
  control: Apply a sulphur product approved locally at the first sign of disease, following its label, and never within 2–4 weeks of an oil spray.
  temperature: Sulphur scorches leaves above about 30 °C, and can harm apricots and some cucurbits at any time.
  ph: Lowering soil pH by one unit takes roughly 50 g of elemental sulphur per m² on sand and 150 g on loam, over 6–12 months; go by a soil test.
  fertilizer:
    - Oilseeds, pulses and onions typically need 20–40 kg of sulphur per hectare on deficient soil.
    - Oilseeds and pulses need about 8–16 kg of sulphur per acre at sowing. Gypsum and single superphosphate supply it in a form that works at once, while bentonite granules act slowly and should go on at or before sowing.
  toxicity: Sulphur dust irritates the eyes, skin and lungs.
