name: leaf rust of wheat
kind: disease
category: fungus
aliases: [leaf rust, brown rust, rust, wheat rust, bhura ratua]
hosts: [{text: wheat, credit: Plant Stress Ontology}, triticale]
facts:
  description: Leaf rust, or brown rust, is the most widespread rust of wheat.
  symptoms:
    - Small, round, orange-brown pustules are scattered over the top of the leaves, not in stripes.
    - Rusty dust rubs off on fingers.
    - Leaves yellow early and grains are light.
    - The pustules are about 1.5 mm long and may have a yellow halo, and black ones form under the leaf as the crop ripens.
  cause: Leaf rust of wheat is caused by the wind-borne fungus Puccinia triticina, favoured by dew at 15–25 °C.
  prevention: Sow a resistant variety on time and destroy volunteer wheat.
  treatment:
    - If leaf rust threatens the flag leaf before flowering, spray a locally approved fungicide, following its label.
    - To control brown (leaf) rust in wheat, spray propiconazole or tebuconazole when orange-brown pustules appear on the upper leaves before or around heading, following the label. The same sprays control yellow and black rust. Spraying after the dough stage does not pay; grow a resistant variety next time.
relations:
  caused_by: [{text: Puccinia triticina, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties]
