name: pantry moth
kind: pest
category: insect
scientific_name: Plodia interpunctella
aliases: [indian meal moth, pantry pests, pantry bugs]
facts:
  description: The pantry or Indian meal moth is a small moth with coppery wing tips that breeds in flour, cereals, nuts, bird seed and pet food.
  symptoms: Pantry moths leave webbing and cream caterpillars in dry food, and cocoons where walls meet the ceiling. Tiny brown beetles in rice or flour are weevils or flour beetles.
  control: To get rid of moths, weevils or other bugs in food cupboards, check every packet, even sealed ones, and bin what is infested. Vacuum the shelves, freeze doubtful food for four days or more, and store everything in airtight jars. No insecticide is needed.
