name: fusarium head blight
kind: disease
category: fungus
aliases: [head blight, head scab, scab, FHB, ear blight]
hosts: [{text: wheat, credit: Plant Stress Ontology}, barley, oat, triticale]
facts:
  description: Fusarium head blight is a fungal disease of cereal ears that follows wet weather at flowering.
  symptoms:
    - Part or all of an ear bleaches while the crop is still green.
    - Pink or orange mould shows at the base of the spikelets.
    - Grains are shrivelled and chalky white or pink.
    - The first sign is a water-soaked brown spot on a husk (glume), and the stem just below the ear may turn purple-brown.
    - Blue-black fruiting bodies can speckle the ear by harvest.
  cause: Head blight is caused mainly by Fusarium graminearum, which survives on maize and cereal stubble.
  prevention: Grow tolerant varieties and avoid sowing after maize; in wet seasons spray at early flowering with a locally approved fungicide, following its label.
  treatment:
    - Bleached ears cannot be cured, so clean out light grains, dry the rest quickly and have it tested for toxins.
    - To limit head blight (scab) in wheat, avoid sowing after maize and do not use sprinklers at flowering. If warm rain is forecast then, spray tebuconazole at early flowering, following the label. Do not eat or feed pinkish, shrivelled grain.
  toxicity: Grain with head blight can hold deoxynivalenol, a toxin harmful to people and livestock, especially pigs.
  life_cycle:
    - The fungus overwinters in maize and cereal stubble.
    - Spores form on the stubble in warm, wet weather.
    - The spores blow or splash onto the ears at flowering.
    - The fungus grows into the grain and produces toxins there.
relations:
  caused_by: [{text: Fusarium graminearum, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, crop rotation, tillage]
