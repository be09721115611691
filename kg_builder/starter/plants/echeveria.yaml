name: echeveria
kind: plant
category: houseplant
scientific_name: Echeveria
facts:
  description: Echeverias are rosette succulents that need about six hours of sun or a grow light, and water only when the soil is dry. Keep water out of the rosette. Plants stretch quickly in ordinary room light.
