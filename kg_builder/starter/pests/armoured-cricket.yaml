name: armoured cricket
kind: pest
category: insect
aliases: [armoured bush cricket, corn cricket]
hosts: [sorghum, pearl millet, maize]
facts:
  description: Armoured crickets are large, spiny, flightless insects that invade grain fields in dry southern Africa.
  symptoms:
    - Armoured crickets climb sorghum and millet and eat the soft grain from the heads.
    - Large, fat, wingless, spiny crickets walk in from field edges and leave heads half eaten.
  control: {text: "Against armoured crickets, keep field edges bare, handpick in the morning and dig a steep-sided trench around the field. A labelled bait in the trench kills those that fall in, following the label. Plant early and harvest promptly.", conditions: [Southern Africa]}
