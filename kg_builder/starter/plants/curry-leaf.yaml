name: curry leaf
kind: crop
category: herb
scientific_name: Bergera koenigii
synonyms: [Murraya koenigii]
aliases: [curry leaves, curry tree, curry leaf plant, kadi patta, kari patta, curry patta, meetha neem, karuveppilai, करी पत्ता]
facts:
  description:
    - Curry leaf is a small tropical tree with aromatic, feather-like leaves.
    - Curry leaves are not the source of curry powder, which is a blend of ground spices. The tree belongs to the citrus family, and birds disperse the seeds in its black berries.
  family: Rutaceae
  germination_time: 14–30 days
  plant_spacing: 120–250 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 27–41 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–47 °C, credit: FAO EcoCrop}
  time_to_bearing: 1–2 years
  height: 2–6 m
  hardiness_zone: 9–12
  origin: Curry leaf comes from India and Sri Lanka.
  uses: Curry leaves are fried to flavour curries, dals and chutneys.
  planting_method:
    - Grow curry leaf from fresh, cleaned seed or rooted suckers, planted in warm weather.
    - {text: "To grow curry leaf commercially in south India, plant year-old seedlings 1.2–1.5 m apart with the monsoon and cut them back at 1 m to make bushes. Harvest every three to four months, manuring and irrigating after each cut. Senkambu, DWD 1 and DWD 2 are good varieties.", conditions: [South Asia]}
  light: Curry leaf likes full sun.
  water: Water curry leaf when the top few centimetres of soil are dry, and sparingly in winter.
  optimal_rainfall: {text: 1400–1800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–2500 mm, credit: FAO EcoCrop}
  frost_tolerance: Curry leaf is damaged by frost and may drop its leaves below about 10 °C.
  fertilizer:
    - Feed curry leaf with compost or a nitrogen-rich fertiliser every month or two in warm weather.
    - For a curry leaf plantation, apply about 10–20 kg of farmyard manure a bush each year, split between harvests, with a little NPK after each cut. Foliar ferrous sulphate corrects yellow young leaves.
  pruning: Cut back the tips of a curry leaf plant in spring to make it bushy.
  harvest: Pick whole curry leaf sprigs once the plant is about a year old.
  pests:
    - The main pests of curry leaf are psyllids, scale, mealybugs and citrus butterfly caterpillars.
    - For psyllids, scale and butterfly caterpillars on curry leaf, prune infested tips, pick off caterpillars and spray neem oil on the new flush, following the label. Avoid chemical insecticides, since the leaves are eaten.
  container: Grow curry leaf in a deep, free-draining pot and bring it indoors for cold winters.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young curry leaf trees, with the mulch clear of the trunk.
  varieties: Well-known kinds of curry leaf include regular, dwarf and the fragrant Gamthi types.
  planting_time: Plant curry leaf in warm weather or at the start of the monsoon.
  soil: Curry leaf grows best in fertile, well-drained loam.
  lifespan: Curry leaf is an evergreen perennial that lives for many years if kept from frost.
  diseases:
    - The main diseases of curry leaf are leaf spot and root rot.
    - For leaf spot on curry leaf, cut the crop, remove fallen leaves and thin crowded shoots. Protect the regrowth with Pseudomonas or an approved fungicide, following the label.
  toxicity: Curry leaves are safe to eat, but the seeds should not be eaten.
  propagation: Propagate curry leaf from fresh seed or root suckers.
  storage: Curry leaf keeps for one to two weeks in a fridge and freezes well.
  pollination: Curry leaf needs no pollination to give a crop, unless you want seed.
  symptoms: A potted curry leaf plant often yellows and drops its leaves in a cool, dim winter. Keep it above 13 °C (55 °F) in the brightest window, water sparingly and check for scale. It releafs in spring.
