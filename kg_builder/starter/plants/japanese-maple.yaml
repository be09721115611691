name: japanese maple
kind: plant
category: tree
scientific_name: Acer palmatum
aliases: [laceleaf maple, bloodgood maple, momiji]
facts:
  description: Japanese maple is a small, slow-growing tree with finely lobed red or green leaves.
  family: Sapindaceae
  origin: Japanese maple comes from Japan, Korea and China.
  varieties: Bloodgood is an upright red Japanese maple, Crimson Queen weeps and Sango-kaku has coral bark.
  planting_time: Plant Japanese maples in autumn or early spring.
  optimal_ph: 5.5–6.5
  hardiness_zone: 5–8
  height: 2–8 m
  spread: 2–8 m
  longevity: 60–100 years
  light: Japanese maples like morning sun or dappled shade, as hot sun and wind scorch the leaves.
  water: Keep Japanese maples evenly moist and mulched, but never waterlogged.
  frost_tolerance: Japanese maples are winter hardy, but late frost shrivels new leaves.
  fertilizer: Feed Japanese maples lightly in spring, if at all.
  pruning:
    - Prune Japanese maples lightly, when fully dormant or in summer, thinning rather than shearing.
    - Prune Japanese maples lightly, in late autumn to midwinter or in midsummer, not in spring when they bleed. Remove dead and crossing twigs and thin from the inside, cutting back to a fork. Do not shear, or take more than a fifth. Remove any shoots from below the graft.
  pests:
    - Aphids, scale insects and vine weevil attack Japanese maples.
    - Aphids often smother the new growth of Japanese maples in spring but do little lasting harm. If ladybirds are present, wait a couple of weeks; otherwise hose them off. Soaps and oils can scorch the thin leaves. White bumps on the bark that scrape off are scale.
  diseases: Japanese maples get verticillium wilt, root rot and anthracnose.
  container:
    - Japanese maples do well in pots of loam-based compost, repotted every two or three years and insulated in winter.
    - Grow a Japanese maple in a well-drained pot of loam-based mix with bark, and repot every two or three years in early spring before the leaves open. In summer, only slip it into a larger pot without disturbing the roots. Protect the pot from hard freezing.
  plant_spacing: 3–5 m
  planting_method:
    - Plant Japanese maple in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow a Japanese maple, plant it in moist, well-drained, slightly acid soil with morning sun, afternoon shade and shelter from wind; the north or east side of a house suits it. Mulch, water in dry spells and feed very little. Most are hardy to zone 5 or 6.
  symptoms:
    - Curled, crisp or brown-tipped leaves on a Japanese maple are usually scorch from wind, hot sun or dry roots; in spring, shrivelled new leaves are frost damage. Give shelter and even moisture, and do not feed. The tree generally makes new leaves. Soft, drooping new shoots are normal.
    - Sudden dieback of a Japanese maple usually means waterlogged roots, verticillium wilt, or a bacterial blight that blackens twigs; in pots, check for vine weevil grubs too. Cut back to clean, live wood, fix the drainage and keep it lightly shaded. If the bark is green beneath, it may recover.
    - Split or dead bark on a Japanese maple trunk is usually winter sunscald, mower injury or animal damage. If the edges are rolling over with new bark, leave it unpainted to heal. Sunken, black, spreading patches are canker.
    - A red Japanese maple turns green in too much shade or in late-summer heat, which is harmless. Vigorous shoots with different, plain green leaves from low on the trunk are rootstock, and should be cut off.
    - Bright orange or coral-pink pimples on dead Japanese maple (acer) twigs are coral spot fungus. Cut back to clean wood in dry weather, disinfect the tools and remove the prunings. Leave no stubs, and ease drought or waterlogging.
  propagation: Japanese maple seedlings grow in flushes with long pauses, and may reach only 10–20 cm (4–8 in) in their first year. Keep them in light shade, in pots for two or three years, and overwinter them cold but sheltered. Named kinds root poorly from cuttings, so graft or air layer them.
  transplanting: Move a Japanese maple while it is dormant, in late autumn or just before bud break, with a wide root ball. Replant it no deeper than before, mulch and water for two summers. Seedlings dug in leaf need potting at once, and shade.
  drought_tolerance: Japanese maple is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Japanese maple tolerates shade, and suits a spot that gets only a few hours of sun.
relations:
  is_a: [maple]
