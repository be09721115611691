name: tillage
kind: practice
category: soil care
aliases: [tilling, ploughing, plowing, rototilling, rototiller, double digging, land preparation, field preparation, jutai, जुताई]
facts:
  description: Tillage is loosening and turning soil by plough, tiller or spade.
  uses: Tillage makes a seedbed, buries weeds and mixes in manure and lime.
  soil:
    - Till 15–20 cm deep when the soil is moist enough to crumble, never when it is sticky.
    - Tilling too often burns up organic matter, causes erosion and forms a hard pan.
    - Double digging loosens two spade depths, and is worth doing only once, on compacted ground.
    - On slopes, plough along the contour.
  weeds: Tilling brings up weed seeds and spreads creeping roots, so let weeds sprout and hoe them before sowing.
  control: Deep summer ploughing in hot climates exposes pupae and weed roots to the sun.
