name: earthworm
kind: input
category: beneficial
aliases: [earth worm, nightcrawler, kenchua, केंचुआ, lombriz, 蚯蚓]
facts:
  description:
    - Earthworms are soil animals that eat dead plant matter and do not harm living plants.
    - Lots of earthworms are a sign of good soil, and their little mounds of casts on a lawn can be brushed in when dry. In North America, worms that thrash like snakes, have a flat, pale band and leave soil like coffee grounds are invasive jumping worms; do not share soil or plants.
    - Earthworms have no ears, eyes or lungs. They feel vibrations, sense light through their skin and breathe through it too, which is why they must stay moist.
    - An earthworm has five pairs of aortic arches, often called five hearts, which pump blood round its body. It has no bones or teeth, and grinds its food in a gizzard.
    - An earthworm is an annelid with about 100–150 segments, and moves by stretching and shortening while tiny bristles grip the soil. The head is the end nearer the thick band, or clitellum. Large kinds can live for several years.
    - Earthworms crawl onto paths in rain because a wet surface lets them travel without drying out. This is normal, and has nothing to do with too much compost or worm castings. Move stranded ones back onto soil.
    - The last segment of an earthworm is the anal segment, also called the pygidium or periproct, and it holds the anus. The first segment, the peristomium, surrounds the mouth, with a lobe called the prostomium above it.
    - An earthworm cut in two does not become two worms. The head end may survive and regrow a tail if the cut is well behind the saddle, but the tail end dies.
    - An earthworm moves by squeezing circular and lengthwise muscles in turn, gripping the soil with tiny bristles called setae.
    - Food passes from an earthworm's mouth through the pharynx and oesophagus to the crop, which stores it, the gizzard, which grinds it, and the intestine. Paired tubes called nephridia act as kidneys.
  uses: Earthworms open up soil to air and water, and turn dead leaves into rich casts.
  soil:
    - To get more earthworms, add compost, keep the soil mulched and moist, and dig less.
    - Adding bought earthworms to poor soil does not work unless the soil is improved first.
    - Earthworms respond to soil by moving towards what is moist, cool, dark and rich in organic matter, and away from dry, hot, salty or very acid ground. They burrow deep in drought and frost and come up on wet nights.
  feed:
    - Earthworms feed on rotting leaves, dung and the microbes on them.
    - You can tell what an earthworm eats from its casts, which hold fine soil and bits of dead leaf, or by putting different foods on the soil in a jar and seeing which are pulled down. They eat decaying plant matter and its microbes.
  ph: Most earthworms prefer a soil pH of about 6–7.5.
  control:
    - Jumping worms, which thrash and leave soil like coffee grounds, are invasive in North America, so do not move soil or plants that hold them.
    - {text: "In North America there is no approved chemical for invasive jumping worms. Pick them into a sealed bag for the rubbish, solarise infested soil, and avoid moving plants, soil or mulch to other gardens.", conditions: [North America]}
  reproduction: "Earthworms are hermaphrodites, but most still pair to mate, and each lays small lemon-shaped cocoons. A worm cut in two does not become two worms: the head end may regrow a tail, and the rest dies."
  pests: Earthworms are eaten by robins, thrushes and other birds, moles, shrews, badgers, hedgehogs, toads, ground beetles, centipedes and flatworms.
