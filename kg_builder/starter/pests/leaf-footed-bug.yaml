name: leaf-footed bug
kind: pest
category: insect
scientific_name: Leptoglossus
aliases: [leaffooted bug, leaf footed bug]
hosts: [tomato, pomegranate, citrus, almond, pistachio, pecan, okra]
facts:
  description: Leaf-footed bugs are large sap suckers that feed on fruit and nuts.
  symptoms:
    - Brown bugs about 2 cm long have leaf-like flaps on their hind legs.
    - Orange-red nymphs with black legs cluster on fruit.
    - Fruit has yellow, hard or sunken spots.
    - Brown, cylindrical eggs lie end to end in a chain along a stem or midrib.
    - Adults often have a white line or zigzag across the back, and their punctures leave corky flesh and shrivelled seeds.
  prevention: Clear weeds, old fruit and woodpiles where the adults overwinter.
  treatment: Shake the bugs into soapy water and treat young nymphs with a locally approved insecticidal soap, following its label.
  cause: Leaf-footed bugs overwinter in woodpiles and debris, and move from weeds onto fruit, most heavily after mild winters.
relations:
  controlled_by: [row cover, hand weeding, insecticidal soap]
