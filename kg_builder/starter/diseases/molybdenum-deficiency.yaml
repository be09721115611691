name: molybdenum deficiency
kind: disease
category: deficiency
aliases: [whiptail]
hosts: [cauliflower, broccoli, cabbage]
facts:
  description: Molybdenum deficiency, or whiptail, affects brassicas on acid soil.
  symptoms:
    - New leaves are narrow, twisted and strap-like, little more than a midrib, and heads are poor or absent.
    - Young plants have pale, mottled, cupped leaves with scorched edges, and the growing point may die.
  treatment: Lime acid soil to about pH 6.5, and spray young plants with sodium molybdate, following the label.
