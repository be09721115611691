name: reindeer
kind: livestock
category: ruminant
scientific_name: Rangifer tarandus
facts:
  description:
    - Reindeer are herded in the Arctic for meat, hides and transport, and are the same species as caribou. Both sexes grow antlers. In winter they live largely on lichen.
    - Reindeer are adapted to the tundra by hollow, insulating hairs, broad hooves for snow and a nose that warms the air they breathe. Both sexes grow antlers and shed them every year.
  feed: Reindeer eat grasses, sedges, willow and birch leaves and mushrooms in summer, and in winter dig through snow for lichen, called reindeer moss.
