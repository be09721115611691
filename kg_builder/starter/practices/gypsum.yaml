name: gypsum
kind: input
category: amendment
aliases: [calcium sulphate, calcium sulfate, जिप्सम, yeso, jipsum, jipsam, gipsum, zipsum, gypsam]
facts:
  description: Gypsum is calcium sulphate, with about 20–23% calcium and 15–18% sulphur.
  uses:
    - Gypsum reclaims sodic soil and supplies calcium and sulphur, above all to peanuts and oilseeds.
    - Gypsum (calcium sulphate) has two uses in fields. As a fertiliser, 100–200 kg per acre supplies sulphur and calcium to groundnut, mustard, pulses and wheat. In larger amounts, set by a soil test, it reclaims sodic (kallar or usar) soil and offsets sodic tubewell water.
  fertilizer:
    - Peanuts typically get 250–500 kg of gypsum per hectare at flowering; go by a soil test.
    - "As a fertiliser, gypsum supplies sulphur and calcium: use about 100 kg per acre at sowing for mustard, pulses and wheat, and 100–200 kg at flowering for groundnut. Reclaiming sodic soil takes tonnes per acre, so get the dose from a soil test."
  soil:
    - Sodic soil typically needs 2–10 tonnes of gypsum per hectare by a soil test, mixed in shallowly and then leached.
    - Gypsum loosens clay that is high in sodium, but does little for other clay.
  ph:
    - Gypsum does not change the pH of ordinary soil.
    - Gypsum does not make soil more acid or alkaline; it only adds calcium and sulphur. To lower the pH for gardenias, azaleas or blueberries, use sulphur, an ericaceous mix and an acid-forming fertiliser.
