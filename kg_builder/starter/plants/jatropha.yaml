name: jatropha
kind: crop
category: oilseed
scientific_name: Jatropha curcas
aliases: [physic nut, ratanjot]
facts:
  description: Jatropha is a drought-hardy tropical shrub whose inedible seed oil is used for biodiesel and soap.
  family: Euphorbiaceae
  plant_spacing: 2–3 m
  propagation: Jatropha grows from seed or large stem cuttings.
  soil: Jatropha survives on poor, well-drained soil, but yields little there.
  toxicity: Jatropha seeds are poisonous to people and livestock, and a few can make a child seriously ill; get emergency help if any are eaten.
