name: raspberry cane borer
kind: pest
category: insect
scientific_name: Oberea perspicillata
hosts: [raspberry, blackberry]
facts:
  description: The raspberry cane borer is a slender beetle whose grub tunnels down canes.
  symptoms: Shoot tips wilt and blacken above two neat rings of punctures round the cane.
  treatment: Cut wilted tips off well below the lower ring, down to solid pith, and destroy them.
