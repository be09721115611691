name: drainage
kind: practice
category: irrigation
aliases: [soil drainage, French drain, drainage hole]
facts:
  description: Drainage is the removal of surplus water from soil so that roots can breathe.
  uses: Good drainage prevents root rot and salt build-up, and lets soil warm earlier.
  soil:
    - To improve drainage, add organic matter, break up compacted layers and plant on raised beds or ridges.
    - To test drainage, fill a 30 cm hole with water twice; the second filling should fall by at least 2.5 cm an hour.
    - "Adding sand, gravel or gypsum is not a quick fix for soil that will not drain. Dig a test hole: if there is a hard layer, break through it; if water seeps in from below, the water table is high and only raised beds, drains or bog plants will work."
    - To improve muddy, waterlogged land, dig open drains to an outlet or farm pond and plant on raised beds. Add manure or green manure every year, and gypsum if the soil is sodic; never plough it wet. Where it cannot be drained, grow paddy, taro or para grass, or keep fish.
  water:
    - Lead standing water away by ditches or perforated pipe in gravel, falling about 1 in 100 to an outlet.
    - To fix a waterlogged garden or a part of the yard that floods, first lead downpipes and runoff away. Then break up compaction, add organic matter and grow in raised beds. Standing water needs a French drain or shallow swale to a lower outlet, or a rain garden. Sand or gravel in planting holes does not help.
    - To save a waterlogged field crop, cut channels to the lowest corner or pump the water off within a day or two. When the soil can be walked on, hoe to let in air and top-dress urea, because nitrogen has been lost. Pulses, maize, sesame and cotton suffer soonest; sow them on ridges in future.
  container: Pots need drainage holes, and a layer of gravel in the bottom does not help them drain.
  varieties: "In a wet, low spot, plant things that like it: red-twig dogwood, winterberry, willow, river birch, Siberian iris, astilbe, Joe Pye weed, swamp milkweed, sedges and ferns. These also suit the edge of a pond or stream. Vegetables there need raised beds."
