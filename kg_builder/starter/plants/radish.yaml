name: radish
kind: crop
category: root
scientific_name: Raphanus sativus
synonyms: [Raphanus raphanistrum subsp. sativus]
aliases: [mooli, muli, daikon, मूली, rábano, 萝卜, daikon radish]
facts:
  description:
    - Radish is a quick, cool-season crop grown for its crisp, peppery root.
    - A radish is the swollen root and lower stem of a plant in the cabbage family. Its seeds form in pods after it flowers, and both leaves and young pods are edible.
  family: Brassicaceae
  sowing_depth: 1–2 cm
  seed_rate: 8–12 kg/ha
  germination_time: 3–7 days
  germination_temperature: 10–30 °C
  plant_spacing:
    - 3–5 cm for salad kinds
    - 8–15 cm for mooli
  row_spacing: 15–45 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–26 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–37 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 22–35 days for salad kinds
    - 45–70 days for mooli
  crop_yield: 15–35 t/ha for mooli
  uses:
    - Radish roots, leaves and young seed pods are all eaten.
    - Radish leaves are edible, best young or cooked, as cooking removes the prickliness. The flowers and tender green seed pods can be eaten raw.
    - Radishes have about 16 calories per 100 g and some vitamin C. The peppery taste comes from mustard oils released when the root is cut or chewed.
  varieties:
    - Well-known radishes include Cherry Belle, French Breakfast, Japanese White and Pusa Chetki.
    - {text: "Radish varieties for India are Pusa Chetki (March–August sowing), Pusa Desi (August–September), Pusa Reshmi, Hisar Sweti and Punjab Safed (September–October), Japanese White (October–December) and Pusa Himani (December–February). Arka Nishant suits the south.", conditions: [South Asia]}
    - For sweet, mild radishes, grow them fast in cool weather with steady water and pull them young; heat and drought make them hot. French Breakfast, daikon and watermelon radish are among the mildest, and roasting sweetens any kind.
  planting_method:
    - Sow radishes directly, a little every ten days, and thin them early.
    - Radishes make leaves but no roots when crowded, shaded, hot or overfed with nitrogen.
    - To grow radishes, sow direct 1 cm deep in cool weather and full sun, and thin to 3–5 cm (1–2 in) within a week of sprouting. Keep them evenly moist, give no extra nitrogen, and pull after three to five weeks.
    - To grow mooli (daikon), sow direct in mid to late summer in stone-free soil loosened 40–45 cm deep, or an equally deep pot. Thin to 15 cm, water evenly and avoid fresh manure. Lift with a fork after about two months.
    - {text: "To grow radish (mooli) in India, sow 8–10 kg/ha directly on ridges 30–45 cm apart, mainly from September to January, and thin to 8 cm. The crop needs rotted manure and about 50:50:50 kg/ha NPK, water weekly and pull at 40–55 days before roots go pithy.", conditions: [South Asia]}
  planting_time:
    - Sow radishes in early spring and autumn, or through the cool season in hot climates.
    - Radishes can be sown from a month before the last frost until days regularly pass about 24 °C (75 °F), since they need only four weeks. Pause in high summer and start again four to six weeks before the first autumn frost.
    - {text: "In the Indian plains, the main sowing time for radish is September to January; heat-tolerant Pusa Chetki can be sown from March to August. In the hills sow from March to October.", conditions: [South Asia]}
  light: Radishes need about six hours of sun.
  water:
    - Keep radishes evenly moist, as drought makes them hot and woody.
    - Irrigate field radish just after sowing, then every 5–7 days in warm weather and 10–12 days in winter, and lightly before pulling.
  optimal_rainfall: {text: 1000–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 800–2800 mm, credit: FAO EcoCrop}
  soil:
    - Radishes like loose, stone-free sandy loam.
    - For field preparation for radish, dig or plough 25–30 cm deep, break the clods and mix in fully rotted manure. Sow on ridges 30–45 cm apart. Hard soil or fresh dung makes the roots fork.
  frost_tolerance: Radishes stand light frost.
  fertilizer:
    - Garden radishes need only compost; field mooli typically gets 50–80 kg N and 40–50 kg each of P2O5 and K2O per hectare, going by a soil test.
    - Field radish needs about 15–20 t of rotted manure and 50 kg each of N, P2O5 and K2O per hectare. Apply half the nitrogen at sowing and the rest at about 20–25 days, with earthing up.
    - Radish typically gets 50–80 kg N, 40–50 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
  harvest:
    - Pull salad radishes at 2–3 cm across, before they turn pithy.
    - Radishes are ready three to five weeks after sowing, when the shoulder showing at the soil is about 2–3 cm (1 in) across. Brush back the soil or pull one to check. Do not leave them long, as they turn woody, split and hot.
  storage: With the tops cut off, radishes keep two to three weeks in a fridge.
  pests:
    - The main pests of radish are flea beetles, root maggots, aphids and mustard sawfly.
    - Tiny holes in radish leaves are made by flea beetles, small black jumpers; larger bites are from caterpillars or slugs, and tunnels in roots from cabbage maggots. Cover with insect mesh from sowing and keep the row watered. Light leaf damage does not spoil the roots.
    - To keep squirrels out of radishes and other seedbeds, lay chicken wire or hardware cloth over the bed or pot and pin it down. They dig in bare, loose soil, and repellents wash off quickly.
    - To control insect pests in radish, hand-pick sawfly larvae and caterpillars, hang yellow sticky traps and spray neem oil for aphids and flea beetles. Use Bt for caterpillars, following the label. Avoid stronger insecticides, since the leaves and roots are eaten raw.
  diseases:
    - The main diseases of radish are white rust, alternaria blight and clubroot.
    - For disease control in field radish, use treated seed, rotate away from mustard and cole crops and remove spotted leaves. Spray mancozeb for Alternaria blight or white rust, mainly on seed crops, following the label.
  container:
    - Salad radishes grow well in pots 15 cm deep.
    - Radishes grow well in pots 15 cm (6 in) deep, sown 4–5 cm apart, outdoors in full sun. Water daily in dry weather.
  origin:
    - Radish comes from Asia, and has been grown since ancient times around the Mediterranean and in China.
    - The largest producer of radish today is China.
  height: 0.15–0.5 m in leaf
  lifespan: Radish is an annual or biennial that is pulled in its first season.
  toxicity: Radish roots and leaves are safe for people to eat, and the root is not poisonous to dogs or cats.
  propagation:
    - Propagate radish from seed sown where it is to grow.
    - A radish top regrows leaves and may flower, but never forms a new radish. Grow them from seed, which takes only a month.
  companions:
    - Lettuce, peas and carrots are traditional companions for radish; rotate it with the other brassicas.
    - Radishes can be sown between slow crops such as carrots, parsnips or young tomatoes, as they are gone in a month. Count them as brassicas in a rotation.
  weeds: Weed radish by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Radish needs no pollination to give a crop, unless you want seed.
  symptoms:
    - Radishes that make leaves but no bulb are usually crowded, short of sun, too warm or given too much nitrogen. Thin to 5 cm (2 in), give six hours of sun and sow in cool weather. Those still thin after six weeks will not swell; eat the tops and resow.
    - Leggy, floppy radishes with long red stems, common indoors and under weak LEDs, need far more light and cooler air. That stem is the part that should swell, so heap soil up to the leaves. They do much better sown outside.
    - A radish sending up a stalk with white or pink flowers has bolted, and its root will be woody. The green seed pods that follow are crisp and edible. Roots pushing out of the soil, or shedding a thin outer skin, are normal.
    - Radishes split, or turn woody, pithy and very hot, when left too long or watered unevenly. Keep them moist and pull them as soon as they reach size.
    - When radish plants look wrong, pinholes are flea beetles, yellow leaves mean wet or hungry soil, white patches are scorch, and wilting suggests root maggots. Yellowing seed leaves are normal. As the crop is so quick, resow rather than treat.
    - Pithy or very pungent radishes in the field were left too long or grown hot and dry. Forked roots come from hard soil or fresh manure. Sow a variety suited to the season on loose ridges, water evenly and pull on time.
  spacing: Thin radishes to one seedling every 3–5 cm (1–2 in), and daikon to 10–15 cm, as soon as they can be handled. Where two share a spot, snip the smaller, or neither will swell. The thinnings are good in salad.
  yield:
    - Each radish seed or sprout produces just one radish, and it does not regrow after pulling. A metre of row gives 20–30, so sow a little every week or two. The leaves are edible too.
    - Allow about 10–15 daikon radishes a person for a season, as each root weighs 0.5–1 kg, and more if you pickle them. For small salad radishes, sow 15–20 a person every two weeks.
  transplanting: Radishes are best not transplanted, since moved seedlings often fail to bulb. If you started them in trays, move them within the first week or two, sunk to the seed leaves, and sow the next lot direct.
  drought_tolerance: Radish is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Radish tolerates light shade, though the crop is smaller and later than in full sun.
  reproduction: Radishes reproduce by seed. A plant left in the ground sends up white or lilac flowers, which insects cross-pollinate, followed by fleshy pods holding a few seeds each.
relations:
  companion_of: [lettuce, carrot]
