name: springtail
kind: pest
category: insect
aliases: [collembola]
facts:
  description: Springtails are tiny, wingless, jumping animals that feed on fungi and decay in damp soil, and rarely harm plants.
  symptoms: Tiny white or grey specks jump from the soil when a pot is watered.
  treatment: Let the soil dry more between waterings; springtails need no other control.
  cause: Springtails thrive in constantly damp soil and decaying matter, so in pots they usually point to overwatering.
  control:
    - Tiny white or grey bugs that jump when you water a houseplant are springtails, which eat mould and do not harm plants or people. Letting the soil dry more between waterings thins them out.
    - Mites in a springtail culture cannot be sprayed without killing both. Flood the tub, pour the floating springtails into a clean one with fresh charcoal, and repeat if needed. Feed sparingly with yeast instead of grain.
