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
  water: Water clay soil slowly, deeply and less often.
  planting_method: On clay, plant trees and shrubs slightly high on a low mound.
