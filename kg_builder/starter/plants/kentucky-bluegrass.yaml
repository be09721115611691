name: kentucky bluegrass
kind: plant
category: grass
scientific_name: Poa pratensis
facts:
  description: Kentucky bluegrass is a cool-season lawn grass for sun that repairs itself by rhizomes. The seed takes two to four weeks to sprout. Mow at 6–9 cm (2½–3½ in); it goes dormant in drought and recovers.
  frost_tolerance: Kentucky bluegrass is frost hardy once established.
