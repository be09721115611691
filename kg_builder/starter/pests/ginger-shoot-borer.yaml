name: ginger shoot borer
kind: pest
category: insect
scientific_name: Conogethes punctiferalis
synonyms: [Dichocrocis punctiferalis]
aliases: [shoot borer, stem borer, capsule borer, yellow peach moth]
hosts: [ginger, turmeric, cardamom, castor]
facts:
  description: The shoot borer is the main insect pest of ginger and turmeric.
  symptoms:
    - Shoots have bore holes with droppings pushed out.
    - The central leaf yellows and dries.
    - A pinkish-brown caterpillar is inside.
    - Turmeric or ginger leaves unroll with a row of holes, and the shoot ends in a dead heart.
  prevention: Check the crop every two weeks during the rains and remove wild hosts nearby.
  treatment:
    - Cut out and destroy freshly bored shoots, then spray a locally approved neem product or other insecticide, following its label.
    - To control shoot borer in ginger, slit and destroy freshly bored shoots with the caterpillar inside every two weeks through the rains. When feeding first shows on the top leaf, spray neem oil, spinosad or chlorantraniliprole, and repeat if new dead hearts appear, following the label.
    - For shoot borer in turmeric or shoot and capsule borer in cardamom, remove tillers with fresh droppings at the bore hole. Spray neem, spinosad or chlorantraniliprole while the larvae are young, avoiding the hours when bees fly, following the label.
  cause: Ginger shoot borer builds up during and just after the monsoon, on ginger, turmeric and related plants.
relations:
  is_a: [caterpillar]
  controlled_by: [sanitation, neem oil]
