name: clay soil
kind: input
category: soil type
aliases: [clay, heavy soil, red clay, heavy clay, चिकनी मिट्टी, suelo arcilloso]
facts:
  description: Clay soil is sticky when wet and hard when dry, and is fertile but slow to drain.
  uses: Clay soil suits rice, wheat, cabbage, beans, roses and daylilies.
  soil:
    - Improve clay soil by working in 5–8 cm of compost, then mulching every year.
    - Never dig, till or walk on clay when it is wet.
    - Adding a little sand makes clay harder, and gypsum helps mainly where clay is high in sodium.
    - Loosen compacted clay with a fork and deep-rooted cover crops, or build raised beds on top.
    - The best clay busters are compost, rotted manure, leaf mould and fine composted bark, dug in once and then added yearly as mulch. Peat moss loosens clay too, but is acid and has no nutrients. Avoid sand, and work clay only when a squeezed handful crumbles.
  water: Water clay soil slowly, deeply and less often.
  planting_method:
    - On clay, plant trees and shrubs slightly high on a low mound.
    - A hole dug in clay and filled with bought soil acts like a bathtub, so new shrubs and hedges yellow and drown. Plant slightly high in a wide, shallow hole, backfill with the native soil and mulch. Lift and replant any that sit in water, and do not feed them.
  varieties: Plants that grow well in clay soil include roses, daylilies, asters, rudbeckia, hardy geraniums, hostas, viburnum, dogwood, hydrangea and crab apple. Lavender, alpines and other plants that need sharp drainage are better in raised beds.
