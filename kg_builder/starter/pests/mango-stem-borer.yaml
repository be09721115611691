name: mango stem borer
kind: pest
category: insect
scientific_name: Batocera rufomaculata
aliases: [mango trunk borer]
hosts: [mango, jackfruit, fig, mulberry]
facts:
  description: The mango stem borer is a large longhorn beetle whose grub tunnels in trunks and main branches.
  symptoms:
    - Mango stem borer shows as holes oozing sap, with coarse sawdust at the foot of the trunk, and branches that shed leaves and dry.
    - Large, creamy grubs tunnel under the bark, and one limb after another yellows and dies.
  treatment: To control mango stem borer, clear each hole and kill the grub with a hooked wire, then push in cotton wool soaked in an approved insecticide and seal with mud, following the label. Burn dead branches, paint wounds with Bordeaux paste and inspect trunks monthly.
