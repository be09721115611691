name: ramps
kind: crop
category: vegetable
scientific_name: Allium tricoccum
facts:
  description: Ramps are wild leeks of eastern North American woods, with broad spring leaves that smell of onion. They take about seven years to mature, so pick one leaf a plant. Poisonous false hellebore and lily of the valley look similar.
