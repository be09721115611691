name: gill fluke
kind: pest
category: parasite
aliases: [Dactylogyrus, skin fluke]
hosts: [fish, carp, catfish, tilapia]
facts:
  description: Gill flukes are tiny flatworms that cling to the gills of fish, and are worst on fry in crowded, dirty ponds. They do not infect people.
  symptoms: Fish with gill flukes breathe fast, gasp near the inlet, rub on objects and have pale, slimy, swollen gills. A microscope confirms it.
  treatment: To treat gill flukes, change some water, thin the stock and give a short salt bath, or use praziquantel or formalin with good aeration on a fisheries officer's advice, following the label. Repeat for newly hatched flukes, and dry and lime the pond between crops.
