name: conservation agriculture
kind: practice
category: growing system
aliases: [Pfumvudza, Intwasa, conservation farming, planting basins, zai pit, pfumvudza plot, zai, tassa]
facts:
  description:
    - Conservation agriculture combines little or no ploughing, a permanent mulch and crop rotation, to save water and soil. Weeding is heavier at first, and yields rise over several seasons.
    - {text: "Pfumvudza (Intwasa) is Zimbabwe's form of conservation farming: a small, mulched plot of planting basins, worked on time and to a high standard. One plot of 39 × 16 m is meant to give a family's maize for a year.", conditions: [Southern Africa]}
    - {text: "Zai pits are planting holes 20–40 cm wide, 10–20 cm deep and about 80 cm apart that restore crusted dry land. Dig them in the dry season, heap the soil downslope and add two handfuls of manure. Sow millet or sorghum in them with the rains.", conditions: [Africa]}
  planting_method:
    - {text: "A Pfumvudza plot in Zimbabwe is 16 × 39 m, with basins about 15 cm deep dug before the rains at 75 × 60 cm. Put manure or basal fertiliser in each, sow three maize seeds and thin to two, mulch thickly, and weed and top-dress on time.", conditions: [Southern Africa]}
    - {text: "Ripping is conservation farming with oxen or a tractor: a narrow tine opens only the planting lines, about 15 cm deep and 75–90 cm apart. Rip in the dry season, put manure and fertiliser in the lines and plant with the first good rain.", conditions: [Africa]}
  spacing: {text: "A Pfumvudza maize plot has 52 rows 75 cm apart, each with 28 basins 60 cm apart, or 1,456 basins in all. Dig each about 15 cm wide, long and deep. Sow three seeds and thin to two plants.", conditions: [Southern Africa]}
  fertilizer: {text: "In each Pfumvudza basin, put a handful or two of manure or compost, a bottle cap of lime on acid soil and about 8 g of Compound D. Cover with a little soil before sowing. Top-dress about 5 g of ammonium nitrate at knee height and again before tasselling.", conditions: [Southern Africa]}
  planting_time: {text: "Dig Pfumvudza basins in the dry season, from June to October, and have manure and mulch in place before the rains. Plant right after the first rain that fills the basins.", conditions: [Southern Africa]}
  weeds: {text: "Weeds are worst in the first years of conservation farming. Hoe shallowly while they are tiny, keep the mulch thick and weed again late so that none seed. Glyphosate before planting saves labour, following the label.", conditions: [Africa]}
  soil: {text: "Where cattle eat the stover needed for mulch, use cut grass or leaves, fence a small plot or grow a living cover of cowpea, lablab or velvet bean. Aim to cover at least a third of the ground.", conditions: [Africa]}
  water: {text: "Planting basins catch rain and help most in dry areas. On heavy or low-lying land in a wet year they can waterlog the crop, so fill them nearly level or plant on ridges.", conditions: [Africa]}
