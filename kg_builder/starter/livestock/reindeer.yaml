name: reindeer
kind: livestock
category: ruminant
scientific_name: Rangifer tarandus
facts:
  description: Reindeer are herded in the Arctic for meat, hides and transport, and are the same species as caribou. Both sexes grow antlers. In winter they live largely on lichen.
