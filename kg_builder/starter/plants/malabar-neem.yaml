name: malabar neem
kind: plant
category: tree
scientific_name: Melia dubia
aliases: [melia dubia, malai vembu, hebbevu]
facts:
  description: Malabar neem is a very fast-growing tree planted on farms for plywood and pulp.
  planting_method: To grow Melia dubia, plant seedlings or clones 3–5 m apart with the monsoon in deep, drained soil. Irrigate in dry months and rub off side shoots to keep a clean trunk. Fell at two to three years for pulp or six to eight for plywood.
  yield: Irrigated Melia dubia can reach about 75–100 cm in girth in six to eight years, giving roughly 10–15 cubic feet of timber a tree. Growth is much slower on dry or shallow soil.
