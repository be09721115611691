name: coffee white stem borer
kind: pest
category: insect
scientific_name: Xylotrechus quadripes
hosts: [coffee]
facts:
  description: The white stem borer is a beetle whose grub tunnels in arabica coffee.
  symptoms: Ridges ring the main stem, with round exit holes, and the bush yellows, wilts and snaps easily.
  treatment: Uproot and burn infested bushes before the beetles fly, keep good shade and rub loose bark off the stems.
