name: tomato stem primordia
kind: disease
category: normal
aliases: [root primordia, root initials]
hosts: [tomato, tomatillo]
facts:
  description: Stem primordia are the beginnings of roots on a tomato stem.
  symptoms:
    - Rows of small, hard white or green bumps cover the lower stem of an otherwise healthy plant.
    - Warty nubs or short white roots sprout from the stem in humid or wet weather.
  treatment: Root bumps on tomato stems are normal and need nothing; they become roots if covered with soil. Check drainage if the plant also wilts.
