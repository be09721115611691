name: brugmansia
kind: plant
category: shrub
scientific_name: Brugmansia
aliases: [angel's trumpet]
facts:
  description: Brugmansia is a tender shrub with huge, scented, hanging trumpets, needing plenty of water and feed and a frost-free winter. All parts are highly poisonous to people and pets.
  symptoms: Angel's trumpet flowers only above the Y-shaped fork in its stem, so do not prune below it. Yellow, dropping leaves mean thirst, hunger or spider mites; it needs daily water and weekly feed in summer.
  temperature: Overwinter angel's trumpet dormant in a dark place at 5–10 °C, watering about monthly. Wear gloves to handle it, since every part is highly poisonous.
