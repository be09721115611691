name: cobalt chloride
kind: input
category: treatment
facts:
  description: Cobalt chloride is sprayed, very dilute, on cotton that wilts suddenly after rain or irrigation (parawilt), because it blocks the stress hormone ethylene. The spray works only within a day or so of the first wilting. Take the strength from your agricultural university, and drain the field.
