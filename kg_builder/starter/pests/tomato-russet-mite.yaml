name: tomato russet mite
kind: pest
category: mite
scientific_name: Aculops lycopersici
hosts: [tomato, tomatillo]
facts:
  description: The tomato russet mite is a microscopic pest of hot, dry weather.
  symptoms:
    - Stems turn greasy bronze from the base up, and lower leaves dry brown and papery, with no webs.
    - Fruit skin is rough, rusty and finely cracked.
  treatment: Spray sulphur or abamectin early, avoiding sulphur in great heat, following the label. Clear old plants and nightshade weeds.
