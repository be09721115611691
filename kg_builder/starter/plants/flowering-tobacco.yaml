name: flowering tobacco
kind: plant
category: flower
scientific_name: Nicotiana alata
facts:
  description: Flowering tobacco is an annual with tubular flowers scented at night. Sow the fine seed on the surface and plant out after frost in sun or part shade. All parts are poisonous.
