name: rice black bug
kind: pest
category: insect
scientific_name: Scotinophara coarctata
aliases: [paddy black bug]
hosts: [rice]
facts:
  description: The rice black bug is a dark, shield-shaped bug that sucks sap at the base of rice stems and swarms to lights.
  symptoms:
    - Rice black bug causes reddish-brown, stunted plants, dead hearts and burnt-looking patches.
    - Shiny, dark, shield-shaped bugs crowd at the base of the hills and stink when disturbed.
  treatment: To control black bug in paddy, clear weeds, run light traps around the full moon and raise the water briefly to drown the eggs. Spray neem or Metarhizium at the base of the plants if there are five or more a hill, following the label.
