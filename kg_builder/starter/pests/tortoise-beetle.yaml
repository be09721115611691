name: tortoise beetle
kind: pest
category: insect
scientific_name: Charidotella sexpunctata
hosts: [sweet potato, morning glory, sweet potato vine, eggplant]
facts:
  description: Tortoise beetles are small, flat, often shiny gold beetles with a clear rim.
  symptoms:
    - Tortoise beetles chew small round holes in sweet potato and morning glory leaves.
    - Flat, round, golden or green beetles sit under leaves that look shot through with holes.
  control: Tortoise beetle damage is cosmetic on established plants. Pick them off seedlings and remove nearby bindweed.
