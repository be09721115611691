name: bacterial speck
kind: disease
category: bacterium
aliases: [tomato speck]
hosts: [tomato]
facts:
  description: Bacterial speck is a disease that marks tomato leaves and fruit in cool, wet weather.
  symptoms:
    - Tiny black specks about 1 mm across dot the green fruit and go only skin deep.
    - Leaves get small dark brown to black spots with yellow halos.
    - Leaf edges turn brown where the spots run together.
    - Fruit specks are slightly raised or pitted, and a dark green halo lingers around them as the fruit ripens.
    - Stems, leaf stalks, flower stalks and sepals get oval to elongated black lesions.
    - Leaf spots are clearest on the underside, appear in cool, wet weather and can distort young leaves.
  cause: Bacterial speck is caused by Pseudomonas syringae bacteria, carried on seed and spread by splashing water.
  prevention: Use clean seed, rotate crops and water at the base of the plants.
  treatment: Bacterial speck usually stops in hot, dry weather; until then slow it with a locally approved copper spray, following its label.
relations:
  caused_by: [Pseudomonas syringae pv. tomato]
  controlled_by: [seed treatment, crop rotation, copper fungicide]
