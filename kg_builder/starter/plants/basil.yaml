name: basil
kind: crop
category: herb
scientific_name: Ocimum basilicum
aliases: [sweet basil, thai basil, genovese basil, sabja, albahaca, 罗勒, purple basil]
facts:
  description: Basil is a tender, fragrant annual herb that loves warmth.
  family: Lamiaceae
  sowing_depth: 0.3–0.6 cm
  germination_time: 5–10 days
  germination_temperature: 20–28 °C
  plant_spacing: 20–30 cm
  row_spacing: 40–60 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–36 °C, credit: FAO EcoCrop}
  time_to_harvest: 50–75 days from sowing
  height: 0.3–0.8 m
  origin: Basil comes from tropical Asia.
  uses: Basil leaves flavour pesto, salads, sauces and curries.
  varieties:
    - Well-known basils include Genovese, Thai, lemon, Greek and Dark Opal.
    - Thai basil has purple stems and aniseed-scented leaves, and flowers readily. It is grown just like sweet basil, so pinch it often. Greek basil is a small-leaved dome that suits windowsills.
  planting_method:
    - Sow basil thinly in warm compost, barely cover it, and plant out once it has three pairs of leaves.
    - To grow basil, give it warmth, six or more hours of sun and a 20 cm (8 in) pot of free-draining mix. Water in the morning when the surface is dry, feed every few weeks, and keep it above 10 °C (50 °F). Pinch the tips from 15 cm tall and remove flower buds.
    - After basil sprouts, remove any cover and give it 14 hours of strong light and steady warmth. Water from below, thin at the first true leaves, and make the first pinch when it has three or four pairs.
  propagation:
    - Basil tip cuttings about 10 cm long root in water in one to two weeks.
    - To propagate basil, including Thai basil, cut a non-flowering 10 cm (4 in) tip just below a leaf joint and strip the lower leaves. Stand it in water in bright shade, changing the water every two days. Pot up when the roots are 3–5 cm long, in two or three weeks.
    - Wriggling larvae in the water of basil cuttings are usually mosquito or gnat larvae. Tip the water out, rinse the roots and jar, and change the water every two days. The cuttings are unharmed.
    - Basil can live in a jar of water for weeks, but yellows without food. Add hydroponic nutrient, change the water weekly and keep the jar dark, or pot it up once rooted.
    - To save basil seed, leave a few flower spikes until brown and dry, then rub out the black seeds. They keep about five years. Different basils cross if they flower together.
  planting_time: Sow basil indoors six weeks before the last frost, and plant out when nights stay above 10–12 °C.
  light:
    - Basil needs six to eight hours of sun, or a grow light indoors.
    - {text: "Indoors, basil needs the sunniest window, and in winter a grow light for 12–14 hours. Keep it off cold glass at night and away from radiators, and turn the pot every few days.", conditions: [indoors]}
  water:
    - Water basil in the morning when the top 2 cm of soil is dry, and never leave it standing in water.
    - Basil that wilts in dry soil revives within hours of a good soak; if it does so daily, it needs a bigger pot. Wilting in wet soil means root rot or cold, and more water makes it worse.
  optimal_rainfall: {text: 1000–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–4300 mm, credit: FAO EcoCrop}
  soil:
    - Basil likes rich, moist, well-drained soil.
    - White fuzz or small mushrooms on the soil of potted basil are harmless fungi living on the compost, and show that it is staying too damp. Scrape them off, let the surface dry, and give more air and light. Do not eat the mushrooms.
  frost_tolerance:
    - Basil is killed by frost and blackens below about 5–10 °C.
    - Cold-damaged basil wilts and gets brown or black patches, but recovers if the stems and some buds are still green. Bring it into warmth and bright light, cut back to healthy leaf pairs and water sparingly. Keep it in until nights stay above 10 °C (50 °F). Wholly black plants are dead.
  fertilizer: Give potted basil a weak, balanced liquid feed every two to four weeks.
  pruning:
    - Pinch basil just above a pair of leaves every week or two, and remove flower buds, to keep it bushy.
    - When basil flowers, cut the spike off with a pair or two of leaves beneath it. Flowering makes leaves smaller, paler and slightly bitter, but they and the flowers remain edible. Let one plant bloom for bees and seed.
  harvest:
    - Pick basil tips once the plant is 15–20 cm tall, taking no more than a third at a time.
    - Start harvesting basil once it has three or four pairs of true leaves. Cut the stem tip just above a pair, and two branches will replace it. Leave the big lower leaves to feed the plant; stripping single leaves makes it tall and bare.
  storage: Stand cut basil in water at room temperature, or freeze it; it blackens in a fridge.
  pests:
    - The main pests of basil are aphids, slugs, whitefly and Japanese beetles.
    - Holes and chewed edges on basil leaves are usually from slugs, earwigs or small green caterpillars feeding at night, or Japanese beetles by day. Check under leaves and the pot after dark and pick them off. Raise or net the pot, and use iron phosphate or Bt, following the label.
    - Tiny bugs on basil are usually aphids, whiteflies or thrips; thrips leave silvery patches with black dots. Isolate the plant, rinse it well every few days and pinch off the worst tips. If they persist use insecticidal soap, following the label, and wash leaves before eating.
    - Brown bumps on basil stems that scrape off easily are scale insects, often with sticky leaves below. Rub them off with a cloth or soft toothbrush and recheck weekly, or use insecticidal soap, following the label. Replace a heavily infested plant.
    - For pest control in basil, inspect under the leaves weekly, rinse off aphids and whitefly, and hand-pick slugs, caterpillars and beetles. Mesh keeps most off. Use only sprays listed for herbs, such as insecticidal soap, following the label, and never in hot sun.
  diseases:
    - The main diseases of basil are downy mildew, fusarium wilt, grey mould and damping off.
    - For disease control in basil, space plants in sun and moving air, water the soil in the morning, and use fresh mix each year. Choose varieties resistant to downy mildew and fusarium, and remove sick plants at once.
  toxicity:
    - Basil is safe for people, dogs and cats.
    - Basil leaves with holes or a few spots are safe to eat after washing and trimming. Discard leaves that are slimy, black or furry.
  lifespan:
    - Basil is grown as an annual and declines after it sets seed.
    - Basil does not come back after winter. To keep it going, root cuttings in late summer and grow them indoors under a light, or save seed from dry brown flower spikes.
  container:
    - Grow basil in a pot at least 20 cm wide, and split crowded supermarket plants into several pots.
    - "To keep supermarket basil alive, split it: the pot holds some twenty crowded seedlings. Pull the root ball into three or four clumps, keep the best few stems in each and pot in fresh mix. Shade for a few days, then give a sunny sill and water from below."
  yield: A basil plant picked regularly gives roughly 200–500 g of fresh leaves in a season.
  companions: Basil is a traditional companion for tomatoes and peppers, and likes the same warmth and watering.
  weeds: Weed basil by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Basil needs no pollination to give a crop, unless you want seed.
  symptoms:
    - When something is wrong with basil, the usual causes are overwatering (yellow, limp), cold below 10 °C or 50 °F (brown or black patches), weak light (pale, leggy) and crowding. Move it somewhere warm and sunny, water only when the surface dries, and trim damaged leaves. Grey fuzz beneath leaves is downy mildew.
    - Basil with yellow or light green, droopy leaves is usually too wet, hungry or short of light. Make sure that the pot drains, let the top 2 cm dry, give six hours of sun and feed at half strength every two weeks. Thin crowded stems.
    - "Basil leaves that yellow between the veins, then get brown spots, with grey-purple fuzz beneath, have downy mildew. There is no cure: use the clean leaves and bin the plant. Next time grow resistant kinds such as Prospera or Rutgers Devotion, well spaced in sun, and keep the leaves dry."
    - Brown or black spots on basil leaves come from chilling, including in delivery or a fridge, or from leaf spot disease on wet foliage. Pick off marked leaves, keep the plant warm and airy, and water the soil only. White or tan papery patches are sunburn. Clean leaves are fine to eat.
    - A basil stem turning brown and hard from the bottom is simply going woody with age, which is normal if the leaves look well. A soft, dark or pinched stem with wilting above is rot or fusarium wilt; root healthy tips and discard the plant and its soil.
    - Basil that repeatedly wilts and turns brown despite moist soil has root rot or fusarium wilt, which streaks the stems brown and lingers in soil. Start again with a clean pot, fresh mix and a resistant variety such as Nufar, and water less. Healthy-looking leaves are safe to eat.
    - Healthy basil roots are white or cream and firm, and may stain light tan in water. Brown, slimy, smelly roots are rotting. Trim them, repot in fresh mix or change the water every two days, and root a few tips as insurance.
    - Basil drooping after repotting is normal transplant shock, especially in shop-bought plants. Water once, keep it warm in bright shade for three to five days, and pinch off some top growth. Do not keep watering wet soil or feed it.
    - A dying or bare basil plant can be saved if its stems are still green and firm. Cut each back to just above a healthy pair of buds, give warmth and sun, and water only when the surface is dry. Root any good tips in water as a backup.
    - Purple basil turns green in weak light or great heat, and some seedlings are naturally patchy. Give it at least six hours of direct sun and take cuttings from the darkest shoots. It is still good to eat.
    - Basil seedlings that stay tiny or leggy need more warmth and light. Keep them above 20 °C (68 °F) under a grow light or in full sun, thin them, water from below and feed weakly once true leaves appear. The first month is always slow.
    - White bumps or thin, spindly threads sprouting from basil stems are aerial roots, brought on by humid air or wet soil, and are harmless. Small leafy shoots in the leaf joints are new branches, and pointed spikes at the tips are flowers.
    - Leggy basil, tall with bare stems and small leaves, needs more light and regular pinching. Cut it back to just above a low pair of leaves or green buds, move it to full sun and root the tops.
    - Curled or cupped basil leaves are natural in Genovese types. Tight, puckered new leaves suggest aphids or thrips, and edges rolled upward suggest heat or dryness, so check the undersides and the soil.
    - Bitter or aniseed-tasting basil is usually flowering, old or drought-stressed; Thai basil tastes of aniseed by nature. Cut it back by a third, water and feed, and use the young regrowth.
    - Basil seeds turn blue-white and jelly-coated when wet, which is normal and not mould. They sprout in five to ten days in warmth.
    - Basil seedlings that topple with thin, pinched stems have damping off. Resow thinly in fresh mix, keep it above 20 °C (68 °F), uncover as soon as they sprout and water from below.
    - Winding white trails in basil leaves are leaf miners. Pick off and bin those leaves; the rest of the plant is fine to eat.
    - Bleached or tan patches on basil just moved outside are sunburn. Give it shade for a few days and add sun gradually; new leaves will be normal.
    - Grey fuzz on basil stems, often at a cut, is grey mould from cool, damp, still air. Cut well below it, thin the plant and water in the morning from beneath.
  spacing:
    - If you sowed too many basil seeds in one pot, thin them when true leaves appear. Snip the extras to eat, or water, tip out and tease them apart, holding each by a leaf. Keep one plant in a 15 cm (6 in) pot, or three in a 30 cm pot.
    - A few well-spaced basil plants give more leaf, for longer, than a crowd of small ones. Flavour depends on sun and on picking before flowering, not on plant size. Allow about 4 litres (1 gallon) of mix for each plant.
  transplanting:
    - Repot basil seedlings when they have two pairs of true leaves and are about 5–8 cm (2–3 in) tall, usually three to five weeks after sowing. With only their two seed leaves they are best left alone. Move them to 10 cm pots, setting leggy stems slightly deeper.
    - Plant basil outside about two weeks after the last frost, when nights stay above 10–13 °C (50–55 °F). Harden it off for a week and guard against slugs.
  drought_tolerance: Basil is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Basil does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: Basil reproduces by seed. Bees pollinate the spikes of small white or purple flowers, and each forms up to four tiny black seeds, which swell into jelly when wet.
relations:
  companion_of: [tomato, pepper]
