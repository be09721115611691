name: pepper
kind: crop
category: vegetable
scientific_name: Capsicum
aliases: [pimiento, banana pepper, poblano, shishito, pepperoncini]
facts:
  description:
    - Peppers are bushy, warm-season plants grown for their hollow, sweet or hot fruit.
    - Pepper varieties cannot be told apart reliably until they fruit. Bell peppers tend to have large leaves and flowers, small chillies narrow leaves, and habanero types broad, wrinkled ones.
  family: Solanaceae
  sowing_depth: 0.5–1 cm
  germination_time:
    - 7–21 days
    - 7–21 days at 25–30 °C (77–86 °F), and up to six weeks for very hot kinds; pepper seeds that do not sprout are usually too cold, so cover the pots and use a heat mat.
  germination_temperature: 24–30 °C
  plant_spacing: 40–60 cm
  row_spacing: 60–90 cm
  optimal_ph: 6–6.8
  optimal_temperature: 20–30 °C
  time_to_harvest: 60–100 days from transplanting
  height: 0.5–1.2 m
  origin:
    - Peppers come from Mexico and Central and South America.
    - The largest producer of fresh peppers today is China.
  uses: Peppers are eaten raw, cooked or pickled, or dried as spice.
  varieties:
    - Peppers range from sweet bell and banana types to hot jalapeno, cayenne and habanero.
    - Green peppers are simply unripe ones. Each variety ripens to one final colour, usually red, yellow or orange, and gets sweeter as it does. Picking some green makes the plant set more.
  planting_method:
    - Start pepper seed in warm trays, plant out at 10–15 cm tall and stake plants that carry a heavy crop.
    - To grow peppers, sweet or hot, sow indoors at 25–28 °C (77–82 °F) eight to ten weeks before the last frost. Plant out 45 cm (18 in) apart, or in 15–20-litre pots, in full sun once nights stay above 13 °C (55 °F). Water when the top 3 cm dries, stake, and give tomato feed from flowering.
    - Peppers do not need a tall cage. A 60–90 cm (2–3 ft) cane or a small tomato cage is plenty, and stops the brittle branches snapping under fruit. Put it in at planting.
  transplanting:
    - Harden peppers off for a week and transplant them at about the depth they grew in the pot.
    - Once pepper seeds have sprouted, take off the cover and give 14–16 hours of strong light. Prick out into 8 cm (3 in) pots when the first pair of true leaves is open, feed weakly, and pot on whenever roots reach the drainage holes. Harden off before planting out.
    - Pepper seeds left too long on damp paper can still be planted. Cut out the paper round each root instead of pulling it free, set the root down a pencil hole with the seed leaves above the mix, and keep them humid and shaded for a few days.
    - Plant peppers outside two or three weeks after the last frost, when nights stay above 13 °C (55 °F), after 7–10 days of hardening off. Set them at the same depth or slightly deeper. Cold soil can stall them for a month.
  planting_time:
    - Sow peppers indoors eight to ten weeks before planting out, once nights stay above 13 °C.
    - Peppers need starting indoors in most temperate gardens, because they germinate only in warm soil and take four to five months to ripen. Sow eight to ten weeks before the last frost, or buy plants. Direct sowing works only where summers are long and hot.
  light:
    - Peppers need six to eight hours of sun, with light afternoon shade in extreme heat.
    - {text: Peppers will fruit indoors with 14–16 hours under a strong LED grow light at 20–27 °C (68–80 °F). Small chillies are the easiest and may manage on a very sunny sill. Shake the flowers to pollinate them., conditions: [indoors]}
  water:
    - Give peppers 25–50 mm of water a week, letting the surface dry between waterings.
    - Peppers drop flowers and fruit if the soil is parched or waterlogged.
    - "Water peppers deeply when the top 3–5 cm of soil is dry: about once or twice a week in the ground, and up to daily in pots in summer. They suffer more from constant wetness than from brief dryness."
  soil:
    - Peppers like warm, well-drained loam with compost.
    - White, yellow or green growth on the soil of potted peppers is harmless mould, slime mould or algae, and a hard pale crust is salts. All point to damp compost or heavy feeding. Scrape it off and let the surface dry.
  frost_tolerance:
    - Peppers are killed by frost and stall below about 12 °C.
    - Peppers and cucumbers are unlikely to get through -2 °C (28 °F) unharmed in an unheated greenhouse. Two layers of fleece and tubs of water may just save them, but even 5 °C (41 °F) sets them back. Carry them indoors for the night or use a heater.
  fertilizer:
    - Give peppers compost at planting and a tomato feed every two weeks from flowering; too much nitrogen delays fruit.
    - Feed potted peppers a balanced liquid fertiliser every two weeks until they flower, then tomato feed weekly. In the ground, compost at planting and one side dressing at first fruit are enough.
  pruning:
    - Peppers need no pruning, though pinching the tip of a young plant makes it bushier and a little later.
    - Topping pepper plants is optional. Pinching the tip above the fourth to sixth leaf at 15–20 cm tall makes small-fruited chillies bushier, but delays the crop by about two weeks. Skip it for bell peppers, short seasons and plants already budding, as peppers fork by themselves.
    - The little balls at the top of a young pepper plant are flower buds. Pinch them off while the plant is under about 25 cm (10 in) or not yet in its final pot, so that it grows bigger first. After that, leave them.
    - Side shoots low on a pepper plant are normal and will bear fruit, so leave them. Trim only leaves that touch the soil or are yellow or spotted.
    - Two or more shoots growing from the stem of an overwintered pepper are branches of one plant, so keep them all. Two separate seedlings in one spot can also be left, each cropping a little less, or the weaker snipped off.
  harvest:
    - Cut peppers with a short stalk when full-sized and green, or leave them two to three weeks more to colour.
    - Peppers can be picked and eaten green at any size, and are best once firm and glossy. They take two to four weeks more to turn red, yellow or orange. Cut rather than pull them. Pick a holed pepper at once, check inside and trim away the damage.
    - Poblanos are picked dark green at 10–15 cm, shishitos green at 5–10 cm, serranos at 5–8 cm and banana peppers pale yellow at about 15 cm. All turn red and sweeter if left.
  storage: Fresh peppers keep one to two weeks in a fridge and can be frozen without blanching.
  pests:
    - The main pests of peppers are aphids, thrips, mites, whitefly and fruit borers.
    - Holes in pepper leaves are usually made by slugs or earwigs at night (ragged), flea beetles (pinholes) or caterpillars (with droppings). Check by torchlight and hand-pick. Cover young plants with mesh, and use iron phosphate for slugs or Bt for caterpillars, following the label. Established plants outgrow light damage.
    - For pest control in peppers, inspect tips and leaf undersides weekly. Hose off aphids, and stop the ants that farm them with bait stations. Insect mesh from planting day keeps caterpillars away. Use insecticidal soap for aphids and mites and Bt for caterpillars, following the label.
    - Holes in pepper fruit are made by caterpillars, slugs, birds or pepper maggots, and rot soon follows. Pick damaged fruit, cut it open and discard any that is mouldy. Mesh, hand-picking and Bt protect the rest, following the label.
    - Aphids on indoor pepper plants multiply fast, leaving sticky leaves and white cast skins. Shower the plant, then use insecticidal soap under every leaf, repeating and following the label. Outdoors, predators usually clear them.
  diseases:
    - The main diseases of peppers are bacterial spot, anthracnose, phytophthora blight, leaf curl and mosaic viruses.
    - For disease control in peppers, use clean seed and resistant varieties, plant in well-drained soil that has not grown peppers or tomatoes for three years, and keep leaves dry. Remove wilted or mosaic-mottled plants. Copper slows bacterial spot, following the label.
  weeds: Hoe peppers shallowly and mulch once the soil is warm.
  toxicity: Pepper fruit is edible, but hot kinds burn the eyes and skin, and the leaves can upset a pet's stomach.
  pollination:
    - Peppers pollinate themselves, but drop flowers when days pass about 32–35 °C or nights are cold.
    - Peppers, hot and sweet, are self-pollinating, so a single plant will fruit; indoors, tap or brush the flowers. Hot and sweet kinds can grow side by side, since crossing affects only plants raised from the saved seed.
  lifespan:
    - Peppers are tender perennials, usually grown as annuals, and can be overwintered indoors.
    - To overwinter a pepper plant, bring it in before frost, cut it back to 15–20 cm above a fork, check for aphids and keep it bright and barely moist at 10–15 °C (50–60 °F). Repot and feed when it reshoots in spring.
  container:
    - Grow one pepper plant in a pot of 10–20 litres.
    - Give each pepper plant a final pot of 12–20 litres (3–5 gallons), about 30 cm (12 in) wide; small chillies manage in 8 litres. It needs a bigger pot if roots circle the base or it dries out within a day. It can be moved gently while fruiting.
  propagation:
    - Propagate pepper from seed sown in warmth.
    - Seeds from a ripe red, yellow or orange shop pepper will grow, though the fruit may differ; those from green peppers are usually immature. Seeds already sprouting inside can be potted. A tiny pepper growing inside another is edible but has no seed and cannot be planted.
    - To save pepper seed, scrape it from fully ripe fruit of a non-hybrid plant and dry it for two weeks. Bag a few flowers if other peppers grow nearby, since bees cross them. It keeps two to four years.
  companions:
    - Basil, onion and marigold are traditional companions for peppers; leave three years after tomato, potato or eggplant.
    - Peppers grow well beside tomatoes, basil, onions and lettuce, as long as they are not shaded. Rotate them together with tomatoes, potatoes and eggplants, which share their soil diseases.
  yield: A pepper plant typically gives about 0.5–2 kg of fresh fruit in a season, depending on the kind.
  symptoms:
    - When something is wrong with a pepper plant, suspect overwatering or cold first; both give yellow, drooping, stalled plants. Crinkled tips suggest aphids or mites, white patches sunscald, dark spots bacterial leaf spot, and holes slugs or caterpillars. Keep it warm, let the topsoil dry, feed lightly and check under the leaves.
    - Yellow or pale leaves on pepper plants usually come from wet roots, cold nights or too little nitrogen. Let the top 3 cm (1 in) dry between waterings, keep them above 13 °C (55 °F) and give a balanced feed. Yellow between green veins on old leaves is magnesium shortage.
    - Curled, crinkled or puckered pepper leaves are most often from overwatering, cold, intense light or fast growth short of calcium, and mild cases are harmless. Check the tips for aphids. Narrow, hard, downturned new leaves mean broad mites; mottling with stunting means a virus, and that plant should go.
    - "Pepper leaves that droop in afternoon heat and recover by evening are normal. If they sag suddenly or are limp in the morning, feel the soil: soak it if dry, and let it drain if wet. Wilting with a dark stem base is root rot or phytophthora, which cannot be cured."
    - Brown spots on pepper leaves, with yellowing and leaf drop in warm, wet weather, are usually bacterial leaf spot. Remove affected leaves, water at the base and spray copper early, following the label; replace badly hit plants. Large bleached patches after sudden heat are sunscald, which they outgrow.
    - White or tan papery patches on pepper leaves or fruit are sunscald, common after moving plants outdoors too fast. Give light shade for a week and the new leaves will be fine. Grainy white bumps under the leaves are oedema from overwatering.
    - Purple or black colouring at the joints, leaves or fruit of a pepper plant is normal pigment brought out by strong light or cool nights, and many peppers darken before they turn red. It matters only if the area is soft, sunken or wilting.
    - Pepper seedlings are naturally slow, but ones stuck for weeks, yellow or dropping leaves are too cold, too wet or unfed. Keep them at 21–26 °C (70–80 °F) under a close light, let the pot become light before watering, and feed at half strength weekly.
    - Pepper flowers drop without fruit when days pass 32 °C (90 °F), nights fall below 15 °C (60 °F), watering is uneven or nitrogen is high; a loaded plant also sheds extras. Tap indoor flowers and use tomato feed. Petals withering round a tiny pepper are normal.
    - Thin-walled peppers come from the variety, early picking, heat or too little water. Grow thick-walled bell or pimento types, water evenly under mulch, feed regularly, thin the fruit and let it mature fully.
    - A sunken tan or black patch near the tip of a pepper is blossom end rot, from uneven watering; a pale, papery patch on the sunny side is sunscald. Water steadily, mulch and keep leaf cover. Cut out the patch and eat the rest if it is not mouldy.
    - A sad, drooping bell pepper among healthy vegetables is usually feeling cold nights or wet soil, which peppers mind more than other crops. Let it dry a little, shelter it, and pick off flowers and fruit. Check the stem base for rot and the leaves for aphids.
    - Leggy pepper seedlings need a closer, stronger light and no heat mat after sprouting. Repot them buried up to the seed leaves and run a gentle fan.
    - "Peppers dropping their leaves have had a shock: cold nights, soggy or parched soil, transplanting, or bacterial spot if the fallen leaves are spotted. Keep them warm and evenly moist. Green stems releaf from the joints."
    - White, grainy or crystal-like bumps under pepper leaves are oedema, common indoors with wet soil and still air. It is not a pest. Water less and add a fan.
    - "Peppers that stay green just need time: colouring takes three to four weeks after full size, and longer in cool weather. Fruit that has begun to turn will finish indoors in a warm room."
    - Small bell peppers come from a small plant, a cramped pot, heat, drought or too many fruits. Remove the first flowers until the plant is sturdy, water evenly and feed. Home-grown ones are often smaller than shop ones.
    - A big, leafy pepper plant with no flowers has had too much nitrogen or too little sun, or is a late kind. Change to tomato feed and wait; many set most heavily as summer heat eases.
    - Frosted pepper plants have dark, limp leaves. Wait a few days, then cut back to firm green stem; they can reshoot but will be weeks late, so replacing them is often quicker. Use frosted fruit at once.
    - A pepper plant whose top has been eaten or snapped off will usually branch from the remaining leaf joints and crop a little later. It is lost only if cut below the seed leaves.
    - Brown, woody bark at the base of a pepper stem is normal ageing. A dark, soft band with wilting above is stem rot, and that plant should be removed.
    - A seed coat stuck on a pepper seedling can be softened with a drop of water for 20 minutes and eased off. If the seed leaves are torn but the bud between them remains, it will grow.
    - A pepper plant that leans or is top-heavy needs a cane and soft ties. Firm more soil round the base. Splint a cracked branch with tape and take off its fruit.
  spacing: Keep one pepper seedling to a cell or pot, snipping or teasing out extras at the first true leaves. Two can share a large tub or planting hole, but each yields less.
  temperature: In heat above 32–35 °C (90–95 °F), peppers stop setting and their fruit scalds. Mulch, water in the morning and give afternoon shade. They crop again as it cools.
  shade_tolerance:
    - Peppers need at least six hours of sun to crop well. Small hot kinds give some fruit with four or five, but bell peppers give very little.
    - Pepper does not tolerate shade, and crops poorly with less than six hours of sun.
  drought_tolerance: Pepper is sensitive to drought, above all at flowering and as the crop fills.
relations:
  companion_of: [basil, onion]
