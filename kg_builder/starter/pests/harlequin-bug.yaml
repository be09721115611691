name: harlequin bug
kind: pest
category: insect
scientific_name: Murgantia histrionica
hosts: [cabbage, kale, collard, broccoli, mustard, turnip, radish, cleome, brussels sprout]
facts:
  description: The harlequin bug is a black and orange stink bug that lays rows of barrel-shaped, black and white eggs.
  symptoms:
    - Harlequin bugs suck cabbage, kale and other brassicas, leaving white blotches, and can make plants wilt and die.
    - Black and orange shield-shaped bugs sit on the leaves, with rows of barrel-shaped, black and white eggs.
  control: Hand-pick harlequin bugs and their eggs, cover crops with mesh, and clear old brassicas and mustard weeds. Insecticidal soap kills the nymphs, following the label.
