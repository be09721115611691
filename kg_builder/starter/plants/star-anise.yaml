name: star anise
kind: crop
category: spice
scientific_name: Illicium verum
facts:
  description: Star anise is the dried fruit of an evergreen tree grown in southern China and Vietnam. Ornamental Japanese and Florida star anise look similar but are poisonous.
  uses: Star anise flavours five-spice powder, pho, biryani and liqueurs, and is a source of shikimic acid for flu medicine. Japanese star anise looks similar but is poisonous.
