name: earthworm
kind: input
category: beneficial
aliases: [earth worm, nightcrawler, kenchua, केंचुआ, lombriz, 蚯蚓]
facts:
  description:
    - Earthworms are soil animals that eat dead plant matter and do not harm living plants.
    - Lots of earthworms are a sign of good soil, and their little mounds of casts on a lawn can be brushed in when dry. In North America, worms that thrash like snakes, have a flat, pale band and leave soil like coffee grounds are invasive jumping worms; do not share soil or plants.
  uses: Earthworms open up soil to air and water, and turn dead leaves into rich casts.
  soil:
    - To get more earthworms, add compost, keep the soil mulched and moist, and dig less.
    - Adding bought earthworms to poor soil does not work unless the soil is improved first.
  feed: Earthworms feed on rotting leaves, dung and the microbes on them.
  ph: Most earthworms prefer a soil pH of about 6–7.5.
  control: Jumping worms, which thrash and leave soil like coffee grounds, are invasive in North America, so do not move soil or plants that hold them.
