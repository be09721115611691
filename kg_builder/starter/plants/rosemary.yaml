name: rosemary
kind: crop
category: herb
scientific_name: Salvia rosmarinus
synonyms: [Rosmarinus officinalis]
aliases: [romero, 迷迭香]
facts:
  description:
    - Rosemary is an evergreen shrub with aromatic, needle-like leaves.
    - "To tell rosemary from lavender, crush a leaf: rosemary smells of pine and has glossy dark green needles, white beneath, with flowers along the stems. Lavender has softer grey leaves, a floral scent and flower spikes on long bare stalks."
  family: Lamiaceae
  germination_time: 14–28 days
  plant_spacing: 60–90 cm
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–38 °C, credit: FAO EcoCrop}
  height: 0.6–1.8 m
  hardiness_zone: 8–10
  longevity: 10–20 years
  origin: Rosemary comes from the Mediterranean.
  uses:
    - Rosemary flavours meat, bread and potatoes, and makes a low hedge.
    - Rosemary flowers are edible, milder and sweeter than the leaves. Scatter them on salads, roast potatoes or focaccia, mix them into butter, salt, sugar or shortbread, or steep them in vinegar, honey or tea.
  planting_method:
    - Plant young rosemary in a sunny, sharply drained spot; seed is slow and unreliable.
    - To grow rosemary, give it full sun and gritty, fast-draining soil, ideally outdoors in a terracotta pot or raised bed. Water deeply only when the top 3–5 cm is dry, feed once in spring and trim the green tips often. Protect it below about -10 °C (14 °F).
  propagation:
    - Root 10 cm rosemary tip cuttings in gritty compost or water, which takes four to eight weeks.
    - To get more rosemary, root 10 cm (4 in) tips with the lower leaves stripped in gritty mix; they take four to eight weeks. Low branches pinned to the soil also root and help to fill a container. Pinching tips in full sun makes it bushier.
  planting_time: Plant rosemary in spring after frost.
  light: Rosemary needs six to eight hours of sun.
  water:
    - Water rosemary only when the top few centimetres of soil are dry, as wet roots kill it.
    - Water potted rosemary thoroughly when the top 3–5 cm is dry, roughly weekly indoors and more often in summer sun. It shows thirst late, so do not let it go bone dry, and never leave it in a saucer of water.
  optimal_rainfall: {text: 600–1400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2700 mm, credit: FAO EcoCrop}
  soil: Rosemary likes light, gritty, well-drained soil.
  frost_tolerance:
    - Rosemary stands about -10 °C in dry soil and needs shelter where winters are colder.
    - To overwinter rosemary where winters are hard, keep its pot in a cool, bright, frost-free porch or window at 5–15 °C (40–60 °F). Water lightly without letting it dry right out, and keep it away from radiators.
  fertilizer: Rosemary needs little feeding beyond a light dose in spring when in a pot.
  pruning:
    - Trim rosemary after flowering, without cutting into bare old wood.
    - Prune rosemary after flowering, cutting up to a third of the leafy growth. Do not cut into bare old wood, which seldom reshoots. Replace a very woody, leggy bush with cuttings.
  harvest:
    - Snip rosemary sprigs at any time, taking no more than a third of the plant.
    - Harvest rosemary at any time by snipping 5–15 cm of soft tips, taking no more than a third. It remains good to use while flowering.
  pests:
    - The main pests of rosemary are rosemary beetle, spittlebugs and spider mites.
    - Shiny green beetles with purple stripes on rosemary, lavender or sage are rosemary beetles. Shake them and their grey grubs on to a sheet. Established bushes tolerate a few.
  diseases: The main diseases of rosemary are root rot and powdery mildew.
  toxicity: Rosemary is not poisonous to dogs or cats.
  container:
    - Grow rosemary in a free-draining pot at least 30 cm wide.
    - Repot rosemary in spring when roots show at the drainage holes or it dries within a day or two, into a pot about 5 cm (2 in) wider. Wide-spreading roots are healthy and need no cutting; if it must stay in the same pot, trim up to a quarter and refresh the mix.
    - A potted rosemary sold as a miniature Christmas tree is usually rootbound and dries out fast. Remove the wrapping, repot it and keep it cool and very bright, moving it outside when hard frosts end.
  varieties: Well-known kinds of rosemary include Tuscan Blue, Miss Jessopp's Upright, the hardy Arp and trailing Prostratus.
  time_to_harvest: 2–4 months from planting out, for light picking
  storage: Dry rosemary in airy shade and keep it in an airtight jar away from light for up to a year.
  companions:
    - Rosemary grows well with sage, thyme and lavender, which like the same dry soil.
    - Good partners for rosemary in a sunny planter are thyme, sage, oregano, lavender and pelargoniums, which all like to dry between waterings. Avoid thirsty mint and basil.
  weeds: Weed rosemary by hand or with a shallow hoe while the plants are small, then mulch with gravel, as damp mulch can rot the stems.
  pollination: Rosemary needs no pollination to give a crop, unless you want seed.
  symptoms:
    - Rosemary that keeps dying, with brown or black dropping needles, is most often overwatered or kept indoors in poor light; a pot left bone dry kills it too. Repot in gritty mix with drainage, give six hours of sun, preferably outside, and water when the top few centimetres dry.
    - "To see whether brown rosemary can be saved, scratch the stems: green beneath is alive. Cut off dead parts, trim rotten roots and repot in gritty mix in sun. Wholly brown, brittle plants do not regrow, so take cuttings from any green tips."
    - Mottled, finely speckled rosemary leaves are caused by sage leafhoppers or spider mites sucking sap. Look under the leaves, hose the plant and trim the worst shoots; insecticidal soap helps, following the label. The leaves remain edible.
    - White on rosemary is powdery mildew if it dusts the upper leaves, mealybug if it is cottony in the joints, and spittlebug if it is froth. An even white felt under every leaf is natural. For mildew, trim and give more sun and moving air.
    - Rosemary seedlings are naturally very slow, often only 3–5 cm tall after two or three months, so they are probably not stunted. Give strong light, warmth, careful watering and an occasional weak feed. Cuttings are much quicker.
    - Yellow rosemary leaves usually mean wet roots or a pot-bound, hungry plant; a few old inner ones drop naturally. Check the drainage, repot in gritty mix and feed lightly in spring.
    - Rosemary cuttings that blacken or rot are too wet or too soft. Use firm, non-flowering shoots in gritty, barely moist mix, in bright shade, and air any cover daily.
    - Leggy, pale, soft rosemary indoors is short of light. Pinch the tips, move it outside or under a grow light, and keep it cooler.
  transplanting: Move rosemary in spring, with as much root as possible, into sunny, well-drained soil at the same depth. Old bushes often die when moved, so take cuttings first.
  flowering: Rosemary bears small blue, white or pink flowers, mainly from late winter to spring. Flowering does not spoil the leaves or harm the plant, and the blooms are edible and good for bees. Trim lightly afterwards.
  drought_tolerance: Rosemary is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  shade_tolerance: Rosemary does not tolerate shade, and grows thin and weak without full sun.
  temperature: Rosemary grows best in a Mediterranean climate, with hot, dry summers and mild winters. Its natural habitat is sunny, rocky hillsides near the sea.
relations:
  companion_of: [sage, thyme]
