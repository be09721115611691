name: tillage
kind: practice
category: soil care
aliases: [tilling, ploughing, plowing, rototilling, rototiller, double digging, land preparation, field preparation, jutai, जुताई]
facts:
  description: Tillage is loosening and turning soil by plough, tiller or spade.
  uses:
    - Tillage makes a seedbed, buries weeds and mixes in manure and lime.
    - Deep summer ploughing, to 20–25 cm once in two or three years, exposes pupae, nematodes, disease germs and weed tubers to the sun and lets the monsoon rain soak in. Plough across the slope soon after the winter harvest, and leave the clods unbroken. Skip it on sand that blows.
    - For field preparation before sowing, plough once, spread manure, then harrow or cultivate once or twice when the soil is moist enough to crumble, and plank it level. Small seeds such as mustard need a fine, firm bed; gram does well in a rough one.
    - If water stands in a field and roots turn sideways at 15–25 cm, there is a hard pan from puddling or repeated rotavating. Break it with a chisel plough or subsoiler run 35–45 cm deep and about 1 m apart, when the soil is dry, once in three or four years.
    - If rain forms a crust before the seedlings emerge, break it with a light spike harrow or rake as soon as the surface is dry enough, or soften it with a light sprinkling. Cotton, bajra, soybean and mustard suffer most.
  soil:
    - Till 15–20 cm deep when the soil is moist enough to crumble, never when it is sticky.
    - Tilling too often burns up organic matter, causes erosion and forms a hard pan.
    - Double digging loosens two spade depths, and is worth doing only once, on compacted ground.
    - On slopes, plough along the contour.
    - Tilling is useful once, to break new or compacted ground and mix in compost, but it is not needed every year. Rototilling harms soil structure, brings up weed seeds and multiplies couch grass and bindweed. In established beds, loosen with a fork and add compost on top.
    - Till or dig a garden whenever the soil has thawed and is dry enough to crumble in your hand; you need not wait for the last frost. Never rototill wet clay. Have buried cables marked, make several shallow passes, add compost and stop before the soil turns to powder.
    - Double digging means removing one spade's depth of soil, forking compost into the layer below and refilling. Done once, it helps on compacted clay or a hard pan, but it is heavy work and unnecessary on most soils. Keep the subsoil below the topsoil.
  weeds: Tilling brings up weed seeds and spreads creeping roots, so let weeds sprout and hoe them before sowing.
  control: Deep summer ploughing in hot climates exposes pupae and weed roots to the sun.
