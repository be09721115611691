name: lily
kind: plant
category: flower
scientific_name: Lilium
aliases: [asiatic lily, oriental lily, easter lily, tiger lily, stargazer lily, 百合]
facts:
  description:
    - Lilies are perennials with scaly bulbs and large, often fragrant flowers on tall stems.
    - A true lily is a monocot that grows from a scaly bulb, and its flower has six tepals, six stamens and one pistil. Daylilies, calla lilies, peace lilies and water lilies are not true lilies.
  family: Liliaceae
  flowering: Asiatic lilies flower in early summer, and Oriental lilies in mid to late summer.
  planting_method:
    - Plant lily bulbs promptly, at about three times their height, and stake tall kinds.
    - To grow lilies, including Asiatic and tiger lilies, plant the bulbs 10–15 cm (4–6 in) deep, about three times their height, in sun and well-drained soil. After flowering remove the heads, leave the stems until they yellow, and divide crowded clumps in autumn every three or four years.
    - To grow lilium as a cut flower, plant pre-cooled bulbs 10–15 cm deep and 15 cm apart in loose, drained beds under light shade at 15–25 °C. Support with netting and cut when the first bud colours, after 70–120 days.
  propagation:
    - Lilies are increased from offsets, bulb scales or stem bulbils.
    - Small dark beads in the leaf joints of tiger lilies and some others are bulbils, or baby bulbs. Pick them when they loosen in late summer and plant them straight away 2–3 cm (1 in) deep. Bulbils flower in two or three years.
  planting_time: Plant lilies in autumn or early spring.
  sowing_depth: 10–20 cm
  plant_spacing: 20–45 cm
  optimal_ph: 5.5–7
  hardiness_zone: 4–9
  height: 0.5–2 m
  light: Lilies like sun on their tops and shade on their roots.
  water: Keep lilies evenly moist but never soggy.
  soil: Lilies need rich, well-drained soil.
  fertilizer: Feed lilies a high-potash fertiliser from spring until flowering ends.
  pruning: Deadhead lilies, and cut the stems down only when they turn brown.
  pests:
    - Lily beetle, aphids, slugs and deer are the main lily pests.
    - Bright red beetles and slimy black grubs on lilies are lily beetles; pick them off every few days from spring. Oval brown leaf spots in wet weather are Botrytis, and streaked, twisted leaves suggest a virus or frost.
  diseases: Lilies get grey mould, basal rot and mosaic virus.
  toxicity: All parts of lilies, even pollen and vase water, can cause fatal kidney failure in cats; call a vet at once.
  container:
    - Lilies grow well in pots at least 30 cm deep.
    - Potted Easter, Asiatic and Oriental lilies can be planted in the garden after flowering, about 15 cm (6 in) deep in sun, and will bloom in later summers. Keep all of them, and their pollen, away from cats.
  transplanting: Move or divide lilies in autumn.
  origin: Lily comes from the temperate northern hemisphere, above all East Asia.
  uses: Lily is grown for its large, often scented flowers, in borders and pots and for cutting.
  varieties: Well-known kinds of lily include Asiatic, Oriental, trumpet, martagon and Easter lilies.
  lifespan: Lily is a perennial that regrows from its bulb each year.
  symptoms:
    - A lily stem that is broken will not flower again that year. Put the top in a vase, and leave the remaining leaves to feed the bulb, which will return next season.
    - Lily leaves yellowing from the bottom after flowering is normal. Yellowing earlier, with a soft bulb, means wet soil and rot. Buds that vanish have been eaten by deer or rabbits.
  companions: Lilies like their heads in sun and their roots shaded, so underplant with low, shallow-rooted plants such as hardy geraniums, violas, alyssum or dwarf catmint. Avoid dense, invasive ground covers.
  reproduction: Lilies reproduce by bulbs that divide, by small bulbils on the stem in some kinds, and by seed. Moths, butterflies and bees pollinate them, and wind scatters the flat, papery seeds.
