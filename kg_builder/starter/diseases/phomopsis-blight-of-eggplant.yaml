name: phomopsis blight of eggplant
kind: disease
category: fungus
aliases: [phomopsis blight, phomopsis fruit rot, fruit rot]
hosts: [eggplant]
facts:
  description: Phomopsis blight is a fungal disease of eggplant leaves and fruit in hot, wet weather.
  symptoms:
    - Fruit gets pale, sunken, soft patches ringed with tiny black dots.
    - Leaves have round grey-brown spots with light centres.
    - Stems get dry cankers near the base.
    - Brinjal fruit rots brown in wet weather and dries into a black mummy on the plant.
  cause: Phomopsis blight is caused by the fungus Phomopsis vexans, which survives in seed and debris.
  prevention: Use clean seed, rotate for 3 years and water at the base.
  treatment:
    - Remove rotting fruit and protect the crop with a locally approved fungicide, following its label.
    - For fruit rot and Phomopsis blight in brinjal, destroy rotten fruit and spray mancozeb, carbendazim or copper oxychloride at the first spots, following the label. Save seed only from healthy fruit and rotate for three years.
relations:
  caused_by: [Phomopsis vexans]
  controlled_by: [seed treatment, crop rotation, sanitation, resistant varieties]
