name: shrub care
kind: practice
category: crop care
aliases: [pruning shrubs, overgrown shrub, rejuvenation pruning, shrubs]
facts:
  description: To plant a shrub, dig a hole twice as wide as the pot and no deeper, loosen circling roots, backfill with the same soil and water well. Mulch, and soak it once or twice a week in dry weather for two years. Early autumn and spring are the best times.
  pruning:
    - To renovate an overgrown shrub, cut a third of the oldest stems to the ground each year for three years, in late winter or just after flowering. Forsythia, spirea, lilac, weigela, privet and dogwood can be cut right down and will regrow. Do not do this to conifers, lavender or broom.
    - If you do not know what a shrub is, prune it just after it flowers, which is safe for nearly all. Dead or broken wood can go at any time. Avoid hard pruning from late summer into autumn, as the soft regrowth is killed by frost.
    - Shrubs that flower on old wood, such as lilac, forsythia, azalea and bigleaf hydrangea, make their buds the summer before, so prune them straight after flowering. Those that flower on new wood, such as butterfly bush, panicle hydrangea and most roses, bloom on this year's shoots and are pruned in late winter.
    - If a healthy shrub blocks light or a view, try lowering it by a third, or removing its lower branches to make a small tree. If it needs hard cutting every year, move it or replace it with something smaller.
    - Before cutting an overgrown evergreen back to bare branches, identify it. Yew, holly, boxwood, laurel, privet and euonymus resprout after hard pruning in early spring. Juniper, arborvitae, cypress and pine do not, and are better replaced.
  symptoms:
    - "When a shrub is dying in parts, follow the dead branches down and look for a break, canker, scale insects or gnawed bark, and cut back to healthy wood. If the whole bush is browning, suspect the roots: drought, waterlogging or deep planting. Winter damage shows in spring and often grows out."
    - Bushes that turn brown soon after trimming have usually been sunburnt on the newly exposed inner leaves, or have cut leaf edges drying out. Water well and wait for new growth. Next time trim lightly with sharp blades in mild, cloudy weather.
    - A shrub that flowers only at the bottom has usually had its upper buds killed by winter cold, while snow protected the lower ones, or sheared off by late pruning. Prune only just after flowering, or plant a hardier variety.
    - A newly planted shrub that wilts, yellows or drops leaves usually has a dry root ball, or is sitting in a wet hole. Feel the soil right by the stem, and water slowly there two or three times a week if it is dry. Do not feed. New buds mean that it is recovering.
    - Shrubs go bare and leggy at the base from shade, age or constant shearing of the top. Cut some of the oldest stems low each spring to bring new shoots, and keep the top narrower than the bottom.
    - Broad-leaved evergreens such as holly, laurel, boxwood and rhododendron often have brown leaves after a hard winter. Wait until late spring, as most push out new leaves, then cut back whatever stays bare.
    - Shrubs splayed by snow or ice usually recover. Brush soft snow off upward, but let ice melt by itself. In spring, cut off broken branches and tie bent ones together with soft straps for a season.
    - A dead patch low on one side of a shrub by a path is often dog urine or road salt. Hose the spot, cut out the dead growth and put up a low barrier.
    - White, waxy or crunchy bumps on shrub twigs that scrape off with a thumbnail are scale insects, often wax scale. Pick or prune them off in winter, and spray horticultural oil on the young crawlers in early summer, following the label.
    - Flies and wasps swarming round a hedge or shrub are feeding on small flowers, or on honeydew from aphids or scale, so look for sticky leaves. Wasps flying in and out at one spot mean a nest; do not trim there.
  transplanting:
    - Move a shrub while it is dormant, in autumn or early spring. Water the day before, dig the new hole first, lift as wide a root ball as you can carry, and replant at the same depth at once. Mulch and water weekly through the next summer.
    - To keep a shrub or small tree when taking out an old planter or raised bed, either leave its soil level as it is, or dig the plant up while dormant and replant it at ground level. Stripping soil from around its roots will kill it.
  temperature: Shrub tips killed by winter cold should be pruned in late spring, once new growth shows how far the damage goes. Cut back to a live bud, water in dry spells and go easy on fertiliser. There is no need to wait for dormancy.
  fertilizer: Most established shrubs need only a yearly mulch of compost. If growth is weak or pale, scatter a slow-release fertiliser under the branches in early spring. Avoid feeding after midsummer.
  spacing: Space shrubs by their mature width, so that two which each grow 1.5 m (5 ft) wide stand 1.5 m apart, or about a quarter closer for a hedge. Fill the gaps with annuals meanwhile.
  control: To remove an unwanted shrub, cut off the branches but leave a stub as a lever, dig a trench round it, and chop through the roots with a mattock or saw. Check first for buried cables and pipes.
  planting_method: To fill a gap where a hedge plant has died, find the cause first, then dig out the roots, trim back the neighbours and plant in fresh soil. Use a different species if root rot or honey fungus was to blame.
