name: mud crab
kind: livestock
category: fish
scientific_name: Scylla serrata
facts:
  description: Mud crabs are farmed in brackish ponds and cages. Soft, newly moulted crabs are fattened for three to four weeks on trash fish, with shelters and fencing, as they fight and escape.
