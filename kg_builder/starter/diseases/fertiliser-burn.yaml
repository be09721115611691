name: fertiliser burn
kind: disease
category: disorder
aliases: [fertilizer burn, nutrient burn, nitrogen burn, overfertilizing, over fertilizing, salt burn]
hosts: [plants]
facts:
  description: Fertiliser burn is injury from too much fertiliser salt around the roots or on the leaves.
  symptoms:
    - Leaf tips and edges turn brown and crisp within days of feeding.
    - A white crust forms on the soil, and plants wilt though it is moist.
    - Lawns show yellow or brown stripes where fertiliser overlapped.
    - Root tips are brown and shrivelled, and seedlings may fail to emerge or be pinched at the soil line.
    - Overfed plants have very dark green leaves that claw downwards, with burnt tips.
  cause: Fertiliser burn comes from overfeeding, fresh manure, feeding dry soil or granules touching seeds and leaves.
  prevention: Keep to the label rate, keep fertiliser off seeds and stems, and water it in.
  treatment: Remove visible fertiliser, flush the soil with plenty of water and stop feeding for about a month.
relations:
  controlled_by: [watering, soil testing]
