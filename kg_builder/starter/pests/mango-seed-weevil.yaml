name: mango seed weevil
kind: pest
category: insect
scientific_name: Sternochetus mangiferae
aliases: [mango stone weevil, mango nut weevil]
hosts: [mango]
facts:
  description: The mango seed weevil develops inside the stone.
  symptoms: Fruit looks sound, but the stone holds a white grub or grey-brown weevil and a blackened kernel.
  treatment: Collect and destroy fallen fruit and old stones, and keep the ground under trees clear.
