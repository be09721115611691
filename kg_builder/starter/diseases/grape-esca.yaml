name: grape esca
kind: disease
category: fungus
hosts: [grape]
facts:
  description: Esca is a fungal trunk disease of older vines.
  symptoms:
    - Leaves have yellow or red and brown tiger stripes between the veins, and berries have tiny dark spots.
    - A whole vine wilts suddenly in summer, with dark streaks or spongy rot in the trunk.
  treatment: Cut back to clean wood and train a new trunk, or remove the vine. Prune in dry weather.
