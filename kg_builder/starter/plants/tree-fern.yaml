name: tree fern
kind: plant
category: fern
scientific_name: Dicksonia antarctica
facts:
  description: Tree ferns need sheltered shade and water on the trunk as well as the soil. In frosty areas, pack the crown with straw for winter. Browned fronds are replaced in late spring if the crown is firm.
