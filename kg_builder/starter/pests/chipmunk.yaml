name: chipmunk
kind: pest
category: mammal
scientific_name: Tamias
hosts: [tulip, crocus, strawberry, tomato, sunflower]
facts:
  description: Chipmunks are small, striped, burrowing squirrels that take seeds, bulbs and fruit by day.
  symptoms: Bulbs and seeds are dug up and fruit is nibbled, near neat holes about 5 cm wide with no mound.
  prevention: Cover bulbs and beds with 6–12 mm wire mesh, and clear up spilt bird seed.
  treatment: Fence chipmunks out, and check local law before trapping them.
  cause: Chipmunks are drawn by spilt bird seed, bulbs and fruit near walls, woodpiles and other cover.
  control: To stop chipmunks digging in pots and eating bulbs, cover the soil with fine wire mesh, plant bulbs in cages and clear up spilt bird seed. Their burrows seldom harm plants.
