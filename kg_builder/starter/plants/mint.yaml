name: mint
kind: crop
category: herb
scientific_name: Mentha
aliases: [pudina, spearmint, mentha, पुदीना, menta, hierbabuena, 薄荷, apple mint]
facts:
  description:
    - Mint is an aromatic perennial herb that spreads fast by runners.
    - Mint has square stems and opposite leaves, and spreads by runners. Peppermint is a hybrid of spearmint and water mint, and its cool feel comes from menthol.
  family: Lamiaceae
  germination_time: 10–16 days
  plant_spacing: 30–60 cm
  optimal_ph: 6–7.5
  optimal_temperature: 15–28 °C
  time_to_harvest: 60–90 days from planting
  height: 0.3–0.9 m
  hardiness_zone: 4–9
  origin:
    - The common mints come from Europe and Asia.
    - India produces most of the world's menthol mint oil, mainly in Uttar Pradesh. Idaho, Oregon and Washington grow most US peppermint and spearmint.
  uses:
    - Mint flavours tea, chutney, sauces and sweets, and is distilled for oil.
    - Mint tea or mint plants do little to deter garden pests. Strong mint oil repels some insects briefly but soon evaporates and can scorch leaves. Netting, hand-picking and insecticidal soap are far more reliable.
    - Mint feels cool because its menthol triggers the nerves that sense cold. Mint oil is steam-distilled from the leaves for toothpaste, chewing gum and balms.
  varieties:
    - The main mints are spearmint, peppermint, apple mint and menthol mint.
    - To recognise mint, look for square stems, opposite toothed leaves and a minty smell. Apple mint has rounded, woolly, pale leaves; spearmint has pointed, wrinkled, almost stalkless ones; peppermint has smoother, stalked leaves on purplish stems.
    - {text: "In north India, menthol mint (mentha) varieties include Kosi, CIM-Kranti, CIM-Unnati, CIM-Saryu, Himalaya and Saksham. Kukrail is a peppermint, MSS-5 and Punjab Spearmint 1 are spearmints, and Kiran is a bergamot mint.", conditions: [South Asia]}
  planting_method:
    - Plant rooted mint runners or cuttings about 5 cm deep, in a pot if you do not want them to spread.
    - To grow mint, plant it alone in a pot at least 30 cm (12 in) wide, since it overruns beds. Give four to six hours of sun, keep the soil moist but drained, and pinch the tips often. It dies down in winter and returns; divide it every year or two.
    - {text: "To grow mentha in north India, plant 400–500 kg/ha of suckers in furrows 45–60 cm apart from mid-January to February, or transplant in March–April. Irrigate every 7–10 days. Cut at 100–120 days and again 60–70 days later, in sunny weather, and distil.", conditions: [South Asia]}
    - Mint seed is dust-fine, slow and variable, and peppermint does not come true from it. Press it on to moist mix in the light and allow two weeks, or start with a cutting or plant for better flavour.
  propagation:
    - Mint cuttings root in water in one to two weeks, and clumps divide easily.
    - Mint cuttings in water are ready to pot when they have several roots 3–5 cm (1–2 in) long, after about two weeks. Plant in ordinary potting mix with a leaf joint buried, keep moist and shade for a few days. Top growth may pause for a fortnight.
    - To make mint grow faster and spread, give it rich, moist soil, pinch the tips, and pin long stems to the ground, where they root at each joint. Divisions planted 30 cm apart fill in within a season. Think first, as it is hard to remove.
    - Shop-bought mint sprigs root easily. Recut below a leaf joint, strip the lower leaves and stand them in water in bright shade for one or two weeks.
  planting_time: Plant mint in spring or autumn; Indian field mint is planted in late winter.
  light: Mint grows in sun or part shade.
  water:
    - Keep mint moist, watering whenever the surface dries.
    - Keep potted mint evenly moist, watering when the surface begins to dry, often daily in summer. It wilts dramatically but revives after a soak. The pot must still drain.
  soil: Mint likes rich, moist soil that drains.
  frost_tolerance:
    - Mint dies down in winter and regrows from its hardy roots.
    - Mint dies back to the ground in winter and regrows in spring, even in pots. Cut off the dead stems and leave it outside, sheltered and not waterlogged.
    - Mint is frost hardy once established.
  fertilizer:
    - Give garden mint compost in spring, and potted mint a weak feed monthly.
    - A mentha crop needs about 120–150 kg N, 60 kg P2O5 and 40 kg K2O per hectare with manure. Split the nitrogen between planting, 40 days and just after the first cutting.
    - Feed potted mint with a half-strength balanced fertiliser about monthly in summer. Heavy feeding gives lush leaves with less flavour and more rust.
  pruning:
    - Pinch mint tips often, and cut the plant back hard after flowering.
    - To make a tall, single-stemmed or leggy mint branch out, cut it just above a pair of leaves, leaving two or three pairs. Two shoots grow from each cut. Repeat every few weeks, give more light, and root the tops.
    - Flowering does not harm mint, though the leaves get coarser. Let bees have the flowers, then cut the stems down to 5–10 cm for a fresh flush.
  harvest:
    - Cut mint sprigs at any time; the flavour is best just before flowering.
    - Harvest mint by cutting stems just above a pair of leaves, from when it is 10–15 cm tall. An established plant can be cut by half or more several times a summer.
  storage: Mint keeps about a week in a fridge and dries or freezes well.
  pests:
    - The main pests of mint are aphids, spider mites, whitefly and mint beetle.
    - Something eating mint is usually a small green caterpillar hidden in webbed tips, slugs, or shiny mint beetles and flea beetles. Whole stems felled overnight suggest cutworms or rodents. Search after dark, hand-pick, and net the pot; Bt kills caterpillars, following the label. Mint regrows quickly.
    - Tiny pests on mint are usually aphids, spider mites, whiteflies or thrips, whose droppings look like black dots. The simplest home remedy is to cut the plant back hard, bin the tops and rinse the rest every few days. Insecticidal soap finishes survivors, following the label.
    - For pest control in a mentha field, destroy clusters of hairy caterpillars, keep the soil moist against termites, and spray neem or Bt for leaf-eating caterpillars and neem for whitefly, following the label.
  diseases:
    - The main diseases of mint are rust, powdery mildew and verticillium wilt.
    - After mint rust, dig out and bin all the mint with its runners, as the fungus overwinters there. Vegetables, flowers and most other herbs can be planted in that spot at once. Avoid mint, marjoram and savory, and start clean mint elsewhere.
    - For stolon rot, wilt or leaf spot in mentha, plant healthy suckers dipped in Trichoderma or carbendazim, avoid waterlogging and rotate. Spray mancozeb for leaf spot and rust, following the label.
  toxicity: Culinary mint is safe for people, but large amounts upset dogs and cats, and pennyroyal is poisonous to all three.
  lifespan: Mint is a perennial, best divided every two or three years.
  container:
    - Grow mint on its own in a pot at least 30 cm wide.
    - Sinking a pot of mint in a bed slows its spread but does not stop it. Leave the rim 5 cm above the soil, trim stems that creep over, and lift it yearly to cut roots escaping from the holes.
  crop_yield: 15–30 t/ha of fresh herb a year
  companions:
    - Mint is a traditional companion for cabbages, but keep it in a pot because it overruns its neighbours.
    - Keep different mints in separate pots, as the strongest crowds out the rest and they become hard to tell apart. Growing side by side does not change their flavour.
    - Do not let mint share a container with cat grass or other herbs, as their roots soon tangle and one smothers the other. Move one out while both are small.
  weeds:
    - Weed mint by hand until it covers the ground, after clearing perennial weeds before planting.
    - For weed control in mentha, spray pendimethalin just after planting the suckers, before they sprout, following the label. Hoe at about 30 and 60 days and after the first cut.
  pollination: Mint needs no pollination to give a crop, though bees love its flowers.
  symptoms:
    - When something is wrong with mint, it is usually too dry (crisp, wilted), waterlogged (yellow, limp), pot-bound (bare centre) or short of light (leggy). Check under the leaves for mites and orange rust too. Cut it back hard, repot in fresh mix and keep it evenly moist; it usually regrows in weeks.
    - Mint that looks dead nearly always comes back if the runners under the soil are firm and white. Cut off the brown stems, soak the pot, and keep it moist in bright light. Expect shoots in two to three weeks, or in spring if it is dormant.
    - Yellow mint leaves that drop easily are usually old, shaded lower ones, or a sign of soggy soil or a hungry, pot-bound plant. Check the drainage, trim it back, give more light, and feed or repot.
    - Potted mint that keeps dying back and regrowing has usually filled its pot with roots and dries out too fast; dying down in winter is normal. Tip it out, replant a few young outer runners in fresh mix, and give it a pot to itself.
    - Spots on mint are rust if there are orange or brown pustules beneath, leaf spot if they are dark and flat, and leafhoppers, thrips or mites if they are pale flecks. Cut the stems to the ground, bin them and water at the base; regrowth is usually clean.
    - Mint leaves turning brown after transplanting are showing shock, sun scorch or a dry root ball. Trim the damage, soak the roots and shade it for a week. Do not share its pot with thyme or rosemary, which need drier soil.
    - "Corsican and other creeping mints go brown underneath when the mat stays wet and airless or dries out. Green tops can be saved: lift rooted pieces, press them on to fresh gritty mix, and keep them just moist in bright shade."
    - Long, pale or reddish stems with tiny leaves creeping from a mint plant are runners, and white nubs on the stems are aerial roots. Both are normal. Trim them off, or pot them up for new plants.
    - Mint with long, thin stems and tiny leaves is short of light or has exhausted its pot. Cut it back to 5 cm, divide or repot it, and put it outside or in a sunnier window.
    - White powder on mint leaves is powdery mildew, commonest on dry, crowded plants. Cut it to the ground, bin the tops and keep the roots moist. Eat only the clean regrowth.
    - Purple or reddish mint leaves and stems are usually from cold nights or strong sun, and are natural in peppermint and chocolate mint. They are fine to eat.
    - Yellowing in mentha comes from nitrogen shortage, waterlogging, iron or zinc deficiency, or sucking pests. Drain and top-dress urea if old leaves are pale; spray 0.5% ferrous sulphate if new leaves are. Check wilting patches for termites and rotten runners.
  transplanting: Move mint seedlings on when about 5 cm (2 in) tall with two or three pairs of true leaves. Young mint or rooted cuttings can go outside once hard frosts are over, after a week of hardening off in a sheltered, partly shaded spot.
  control: Mint pulled from a bed will come back from any piece of runner left behind. Fork out the white runners, then pull every new shoot weekly for a season. Neighbouring plants recover once freed. Grow mint in a pot standing on paving.
  shade_tolerance:
    - Mint grows well with three or four hours of sun, and prefers afternoon shade in hot climates. Indoors it needs a bright window, and goes thin and pale on a dim desk.
    - Mint tolerates part shade, and crops with about four hours of sun a day.
  yield: Menthol mint gives about 125–200 kg of oil a hectare from two cuts. Stop irrigating a week or more before cutting, and wilt the herb for some hours before distilling.
  drought_tolerance: Mint is sensitive to drought and needs steady moisture to crop well.
relations:
  companion_of: [cabbage]
