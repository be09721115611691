name: heuchera
kind: plant
category: herbaceous
scientific_name: Heuchera
aliases: [coral bells]
facts:
  description: Heucheras are low perennials with colourful leaves, for part shade and well-drained soil. Leaf colour normally changes with age, season and light, being brightest on new spring growth.
  symptoms: A heuchera that lifts away with no roots has vine weevil grubs. Replant woody or frost-heaved crowns deeper in spring; they reroot easily.
  propagation: When a heuchera rises on a woody stalk, lift it in spring and replant it deeper, or cut off the rosettes and root them in moist soil. Press back any plants heaved up by frost.
  frost_tolerance: Heuchera is frost hardy once established.
  shade_tolerance: Heuchera tolerates shade, and suits a spot that gets only a few hours of sun.
