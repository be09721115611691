name: ponytail palm
kind: plant
category: houseplant
scientific_name: Beaucarnea recurvata
facts:
  description: Ponytail palm is a succulent that stores water in its swollen base, and needs bright light and a soak only every three or four weeks.
  symptoms: An overwatered ponytail palm loses its heads of leaves. If the base is still firm, cut off soft parts, keep it bright and dry, and new shoots should bud from the trunk in a few months. A mushy base cannot be saved.
  propagation: Cut ponytail palm pups off the base when about 10–15 cm tall, dry them for a few days and pot them in gritty mix. A healthy plant that loses its top usually sprouts several new heads.
  drought_tolerance: Ponytail palm is drought tolerant, and is harmed more by too much water than by too little.
