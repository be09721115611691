name: clubroot
kind: disease
category: protozoan
aliases: [club root, finger and toe]
hosts: [brassica, rapeseed, mustard, turnip, rutabaga, radish]
facts:
  description: Clubroot is a long-lasting soil-borne disease of the cabbage family.
  symptoms:
    - Roots are swollen into thick, distorted clubs.
    - Plants wilt on warm days and recover at night.
    - Growth is stunted, with yellow or purplish leaves.
    - The spindle-shaped galls are solid, white and marbled inside at first, and later decay into a foul brown mass.
    - Young plants may die, and older ones form small heads or none.
  cause: Clubroot is caused by Plasmodiophora brassicae, which favours wet, acid soil and can survive there for up to 20 years.
  prevention: Lime to about pH 7.2, improve drainage, grow resistant varieties and keep infested soil off boots and tools.
  treatment:
    - Clubroot has no cure, so dig up and destroy the roots and grow no brassicas there for at least 5–7 years.
    - To manage clubroot in hill cabbage and cauliflower, lime the soil to about pH 7 some weeks before planting and raise seedlings in clean soil. Burn swollen roots, improve drainage and keep cole crops and mustard off the land for five years or more.
  life_cycle:
    - Resting spores survive in the soil for up to 20 years.
    - The resting spores germinate near a root and release swimming spores.
    - The swimming spores enter the root hairs.
    - The roots swell into clubs, and new resting spores form in the clubs.
    - The clubs rot and release the resting spores into the soil.
relations:
  caused_by: [Plasmodiophora brassicae]
  controlled_by: [liming, resistant varieties, crop rotation, drainage]
