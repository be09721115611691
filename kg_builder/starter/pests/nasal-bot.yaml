name: nasal bot
kind: pest
category: parasite
scientific_name: Oestrus ovis
hosts: [sheep, goat]
facts:
  description: The nasal bot fly lays larvae in the nostrils of sheep and goats, where they grow in the sinuses.
  symptoms:
    - Nasal bots cause sneezing, a thick nasal discharge and head shaking, without fever.
    - Sheep snort, stamp and hold their noses to the ground, and may sneeze out a fat grub.
  treatment: Treat nasal bots with ivermectin or closantel, following the label and its limits for milking animals.
