name: elephant bush
kind: plant
category: houseplant
scientific_name: Portulacaria afra
facts:
  description: Elephant bush is a small-leaved succulent shrub for sun and gritty soil. The variegated form shows its pink or red leaf edges only in strong light, and is healthy without them.
  symptoms: Elephant bush drops leaves after overwatering, a move or too little light. Flat, wrinkled leaves in dry soil mean thirst. Give it your sunniest window and soak it only when the mix is dry.
  propagation: Prune elephant bush just above a pair of leaves to make it branch. Dry the 8–10 cm cuttings for two days and stand them in gritty mix, where they root in about three weeks.
