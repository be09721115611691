name: white mould
kind: disease
category: fungus
aliases: [white mold, sclerotinia, sclerotinia stem rot, stem rot, lettuce drop]
hosts: [{text: common bean, credit: Plant Stress Ontology}, {text: soybean, credit: Plant Stress Ontology}, mustard, rapeseed, sunflower, lettuce, tomato, {text: potato, credit: Plant Stress Ontology}, cabbage, carrot, pea, hemp, jerusalem artichoke, chickpea, cauliflower, cucumber, eggplant, pepper, celery, peanut, zinnia, petunia, lentil]
facts:
  description: White mould is a fungal stem rot of broadleaved crops in cool, moist, dense stands.
  symptoms:
    - Fluffy white growth like cotton wool covers watery patches on stems or pods, with hard black lumps on or inside them.
    - Stems turn bleached and brittle.
    - Growth above the rot wilts and dies.
    - Water-soaked lesions start where fallen petals lodge in stem forks, then girdle the stem and dry to the colour of bone.
    - A split stem is hollow and holds black resting bodies (sclerotia) like mouse droppings, which are white inside.
  cause: White mould is caused by the fungus Sclerotinia sclerotiorum, whose black resting bodies survive in soil for five years or more.
  prevention: Use clean seed and wide spacing, rotate with cereals and avoid overhead watering at flowering.
  treatment:
    - Remove infected plants before the black lumps drop; where it recurs, protect the crop at flowering with a locally approved fungicide, following its label.
    - To control stem rot (Sclerotinia) in mustard, treat the seed with carbendazim or Trichoderma, avoid crowding and hold back irrigation in the coldest, foggiest weeks. Spray carbendazim at early flowering and again about three weeks later, following the label. Burn plants with bleached stems before their black bodies drop, and rotate with wheat or barley.
    - To control stem rot in berseem, cut affected patches, expose the soil to the sun and irrigate sparingly in cold, cloudy weather. Drench the stubble with carbendazim, following the label and keep to its waiting period before feeding. Rotate the field for three years.
    - For white mould (Sclerotinia rot) in pea, French bean, cauliflower or brinjal fields, remove rotting plants before the black resting bodies fall, irrigate less and spray carbendazim at flowering, following the label. Rotate with rice.
  life_cycle:
    - Black resting bodies survive for years in the soil.
    - In cool, moist soil the resting bodies sprout tiny cups, which release spores.
    - The spores blow onto fading flowers.
    - The fungus grows from the flowers into the stems.
    - New resting bodies form in the stems and fall to the soil.
relations:
  caused_by: [{text: Sclerotinia sclerotiorum, credit: Plant Stress Ontology}]
  controlled_by: [crop rotation, sanitation, Trichoderma]
