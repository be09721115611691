name: brugmansia
kind: plant
category: shrub
scientific_name: Brugmansia
aliases: [angel's trumpet]
facts:
  description: Brugmansia is a tender shrub with huge, scented, hanging trumpets, needing plenty of water and feed and a frost-free winter. All parts are highly poisonous to people and pets.
