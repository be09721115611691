name: citrus melanose
kind: disease
category: fungus
hosts: [citrus]
facts:
  description: Melanose is a fungal blemish that spreads from dead citrus twigs.
  symptoms:
    - Tiny raised dark brown specks make leaves and fruit feel like sandpaper, sometimes in tear streaks.
    - Grapefruit or orange rind has a rough brown crust, cracked like dried mud.
  treatment: Prune out dead wood, and protect young fruit with copper, following the label.
