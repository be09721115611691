name: parsley
kind: crop
category: herb
scientific_name: Petroselinum crispum
aliases: [italian parsley, flat-leaf parsley, perejil, 欧芹]
facts:
  description:
    - Parsley is a leafy herb with curled or flat leaves.
    - "To tell flat parsley from cilantro, smell a crushed leaf: cilantro is pungent and citrusy, with softer, rounder lobes. Parsley is grassy and mild, with darker, pointed lobes."
  family: Apiaceae
  sowing_depth: 0.5–1 cm
  germination_time: 14–28 days
  plant_spacing: 15–25 cm
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.3–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 11–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–28 °C, credit: FAO EcoCrop}
  time_to_harvest: 70–90 days
  height: 0.25–0.5 m
  origin: Parsley comes from the Mediterranean.
  uses:
    - Parsley is used in salads, sauces and stocks.
    - Parsley is very rich in vitamin K and also supplies vitamins C and A. Flat-leaved parsley has the stronger flavour, while curly parsley is mostly used as a garnish.
  planting_method:
    - Soak parsley seed overnight, sow it shallowly and keep it damp, as it is slow to sprout.
    - To grow parsley, sow 5 mm deep in moist, rich soil or a pot 20 cm deep, and allow two to four weeks for it to sprout. Give sun or part shade, water regularly and cut outer stalks at the base. Sow afresh each year, as it flowers and dies in its second.
  planting_time: Sow parsley from early spring to midsummer, or in autumn in hot climates.
  light: Parsley grows in sun or part shade.
  water: Keep parsley evenly moist.
  optimal_rainfall: {text: 900–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  frost_tolerance:
    - Parsley stands frost and often lives through winter.
    - Parsley stands hard frost and can be picked through a mild winter or under a cloche. It regrows briefly in spring before flowering, so sow a replacement then.
  harvest: Cut outer parsley stems at the base and leave the centre to grow.
  pests:
    - The main pests of parsley are aphids, carrot fly and swallowtail caterpillars.
    - Green, black and yellow striped caterpillars on parsley are swallowtail butterfly larvae; move them to a spare plant rather than spraying. Leaves that vanish overnight are taken by rabbits or slugs. Parsley regrows from the crown.
  lifespan: Parsley is a biennial that flowers and dies in its second year.
  container:
    - Grow parsley in a pot at least 20 cm deep.
    - To keep supermarket parsley going, split the pot into three or four clumps, plant each in a deep pot and trim the outer stalks. Harden it off and grow it outside or on a cool, bright sill.
  varieties: Well-known kinds of parsley include curly, flat-leaf and Hamburg root parsley.
  soil: Parsley grows best in moist but well-drained soil rich in organic matter.
  fertilizer: Feed parsley with compost at planting and a light liquid feed after heavy picking.
  diseases: The main diseases of parsley are leaf spot and crown and root rots.
  toxicity: Parsley is safe for people in food amounts, but a lot can make the skin of pets and livestock sensitive to sunlight.
  propagation: Propagate parsley from seed, which is slow to sprout.
  pruning:
    - Cut the outer stalks of parsley at the base, and remove flower stems.
    - For bushy parsley, cut whole outer stalks at the base and leave the centre to grow. Snipping only the leaf tops leaves stubs that do not regrow.
  storage: Parsley keeps for one to two weeks in a fridge and freezes well.
  companions: Parsley is a traditional companion for tomatoes and asparagus.
  weeds: Weed parsley by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Parsley needs no pollination to give a crop, unless you want seed.
  symptoms:
    - Parsley that suddenly shoots up a thick stalk with long, thin, pointed leaves is bolting, which is normal in its second spring. Pruning will not make it bushy again. Use the lower leaves before they turn bitter and sow new plants.
    - When parsley goes yellow or limp, the usual causes are soggy or dry soil, hunger, crowding or old age; reddish leaves suggest carrot fly or virus. Remove old outer stalks, check the drainage and feed. White papery patches are sun or cold scorch.
    - Parsley with little smell is usually young, shaded or overwatered, and curly kinds are milder; crush a leaf to judge. If it smells musty or unpleasant, or you did not sow it, do not eat it, since fool's parsley and hemlock look similar.
    - Parsley seed is slow, often taking three to five weeks. Use fresh seed, soak it overnight and keep the compost constantly moist.
  spacing: Thin parsley when it has its first true leaves, to 15–20 cm (6–8 in) apart or three plants in a 25 cm pot. Snip out the extras. Crowded parsley survives but stays small and yellows early.
  transplanting: Move parsley while it is small, at two to four true leaves, without bending the taproot. It may wilt for a few days, so water and shade it. Big plants often bolt when moved.
  shade_tolerance: Parsley tolerates part shade, and crops with about four hours of sun a day.
relations:
  companion_of: [tomato, asparagus]
