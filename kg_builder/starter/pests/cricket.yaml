name: cricket
kind: pest
category: insect
aliases: [field cricket, jhingur, grillo, 蟋蟀]
hosts: [tomato, strawberry, cotton, lawn grass]
facts:
  description: Crickets are jumping, night-active insects whose males chirp by rubbing their wings together; they seldom do much harm.
  symptoms: Seedlings are chewed or cut off at night, and dark, jumping insects hide under debris by day.
  feed: Crickets eat leaves, seeds, fruit and dead insects.
  prevention: Clear weeds and debris beside seedbeds, and cover seedlings.
  treatment: Crickets rarely need control; in an outbreak use a locally approved bait, following its label.
  cause: Crickets build up in warm weather where weeds, mulch and debris give cover, and are drawn to lights.
relations:
  controlled_by: [row cover, sanitation]
