name: frost damage
kind: disease
category: disorder
aliases: [frost injury, freeze damage, cold damage, cold injury, frostbite, pala, पाला]
hosts: [plants]
facts:
  description: Frost damage is the death of plant tissue when ice forms inside it.
  symptoms:
    - Leaves and shoot tips go limp and water-soaked after a cold night, then turn black or brown.
    - The top and outer growth is worst hit.
    - Blossoms have black centres, and cereal ears turn white and empty.
    - Apples and pears that survive a frost may carry a russet ring, and frozen potato tubers turn grey and leak.
    - Houseplants left by cold glass or outdoors get dark, mushy or see-through patches and collapse.
    - Chilled basil, cucumber or tomato seedlings show white, tan or black patches a day or two after a cold night.
  cause: Frost damage happens at or below 0 °C, most often on clear, still nights and in low spots.
  prevention:
    - Cover tender plants before dusk, move pots indoors and plant out only after the last frost.
    - Irrigating lightly the day before a frost helps to protect field crops.
  treatment: Wait until the frosts are over and new growth shows, then cut off the dead parts; many plants resprout.
relations:
  controlled_by: [frost protection, row cover, hardening off, mulch]
