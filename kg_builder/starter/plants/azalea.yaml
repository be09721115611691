name: azalea
kind: plant
category: shrub
aliases: [azalia, 杜鹃花]
facts:
  description:
    - Azaleas are small-leaved evergreen or deciduous rhododendrons with masses of funnel-shaped flowers.
    - Azaleas usually have five stamens to a flower and small, thin leaves, while other rhododendrons have ten or more stamens and large, leathery leaves. All azaleas are rhododendrons.
  family: Ericaceae
  flowering:
    - Azaleas flower in spring, and reblooming kinds again in autumn.
    - An azalea or rhododendron that does not bloom was usually pruned after midsummer, is in deep shade, or lost its buds to cold, drought or deer. Prune only straight after flowering, and water through late summer.
  planting_time: Plant azaleas in autumn or early spring.
  plant_spacing: 0.6–1.8 m
  optimal_ph: 4.5–6
  hardiness_zone: 6–9 for evergreen kinds, and 4–8 for deciduous ones
  height: 0.5–3 m
  light: Azaleas like morning sun or dappled shade.
  water: Keep azaleas evenly moist and mulched, as their roots are shallow.
  soil: Azaleas need acid, humus-rich, well-drained soil.
  fertilizer: Feed azaleas after flowering with a fertiliser for acid-loving plants.
  pruning:
    - Prune azaleas within a few weeks of flowering, before next year's buds form.
    - Prune azaleas within about three weeks after they flower, cutting long shoots back inside the bush. Later pruning removes next year's buds. Overgrown plants can be cut to about 30 cm (1 ft) in early spring.
  pests: Lace bugs, spider mites and bark scale are the main azalea pests.
  diseases: Azaleas get leaf gall, petal blight and root rot.
  toxicity: All parts of azaleas are poisonous to people, pets and livestock; get help at once if any is eaten.
  container:
    - Azaleas do well in pots of ericaceous compost.
    - A florist's azalea needs a cool, bright room and soil that never dries; dunk the pot when it feels light. Most are not frost-hardy. Stand it outside in shade for summer.
  origin: Azalea comes from East Asia and North America.
  uses: Azalea is grown for its bright spring flowers, in shady borders and pots.
  varieties: Well-known kinds of azalea include the evergreen Kurume, Satsuki and Encore azaleas and the deciduous Exbury hybrids.
  planting_method:
    - Plant azalea in acid soil with the top of the root ball slightly above ground, then water it and mulch with bark.
    - To grow azaleas, give them acid, well-drained soil, morning sun or dappled shade, and a bark mulch over their shallow roots. Water weekly in dry weather, and feed and prune just after flowering. New plants root easily from low branches pegged to the ground.
  symptoms:
    - Thick, fleshy, curled, pale green or white swellings on new azalea leaves are leaf gall, a fungus of cool, wet springs. Leaf gall does little harm. Pick off and bin the galls before they turn white; no spray is needed.
    - An azalea that is wilting or browning has either a dried-out root ball or root rot from wet soil, so feel which. Scorched patches on top mean too much sun. If one dies, suspect drainage, and replant high in bark-amended soil or choose a different shrub.
    - Black or brown spots on azalea leaves are usually a minor fungal leaf spot; rake up fallen leaves and avoid overhead watering. Tar-like specks underneath, with bleached upper surfaces, are lace bugs, treated with insecticidal soap or oil, following the label.
    - Evergreen azaleas normally turn bronze and shed some older leaves in autumn and winter. Yellow new leaves with green veins mean that the soil is too alkaline, so use chelated iron, sulphur and an ericaceous feed.
  propagation: Propagate azaleas by pegging a low, nicked branch into the soil and cutting it free a year later. Evergreen kinds also root from half-ripe summer cuttings in peat and perlite, in about two months.
  drought_tolerance: Azalea is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Azalea tolerates shade, and suits a spot that gets only a few hours of sun.
relations:
  is_a: [rhododendron]
