name: broomrape
kind: weed
category: parasitic weed
scientific_name: Orobanche
aliases: [orobanche, margoja]
hosts: [mustard, tomato, tobacco, eggplant, sunflower, broad bean, lentil]
facts:
  description: Broomrapes are root parasites whose dust-like seed lasts for over a decade in soil.
  symptoms:
    - Fleshy, leafless, yellow-brown spikes with purple or white flowers come up beside the crop.
    - The spikes are joined to the crop's roots.
    - The crop is stunted and wilts.
  prevention: Use clean seed and tools, and rotate with cereals or trap crops such as flax.
  treatment:
    - Pull and destroy the spikes before they seed, and report broomrape where it is regulated.
    - To control broomrape (margoja, Orobanche) in mustard, pull the shoots before they flower and rotate with wheat, barley or gram for several years. Some state universities advise two very light, precisely timed glyphosate sprays; take their exact directions, as a small error damages the mustard.
    - For broomrape (Orobanche) in tomato or brinjal, pull the shoots before they flower and burn them. Plough deeply in summer and rotate with rice, sorghum or sesame, since its seed lasts many years.
relations:
  controlled_by: [crop rotation, soil solarisation, hand weeding, resistant varieties]
