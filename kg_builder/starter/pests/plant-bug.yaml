name: plant bug
kind: pest
category: insect
scientific_name: Lygus
aliases: [tarnished plant bug, lygus bug, capsid bug]
hosts: [strawberry, dahlia, bean, apple, chrysanthemum, fuchsia, cotton, potato, currant]
facts:
  description: Tarnished plant bugs and capsids are quick, green or mottled brown sap suckers about 6 mm long.
  symptoms:
    - Plant bugs cause tattered young leaves, lopsided flowers and strawberries with hard, seedy tips.
    - Shoot tips have many small, brown-edged holes, and buds abort or open deformed.
  control: Control plant bugs by clearing weeds before the crop flowers and using row cover. Insecticidal soap kills the nymphs, following the label; do not spray open flowers.
