name: Vanaraja
kind: livestock
category: poultry
facts:
  description: Vanaraja is a multicoloured dual-purpose chicken bred in Hyderabad for village backyards. Hens lay about 110–150 eggs a year. Brood and vaccinate the chicks for six weeks, then let them forage with some grain.
  symptoms: Slow growth in Vanaraja chickens is usually due to scavenging without enough protein, worms, coccidiosis or chilling as chicks. Give chick feed for the first six weeks, then an evening ration of grain, oil cake and minerals. Deworm regularly and vaccinate against Ranikhet disease.
relations:
  is_a: [chicken]
