name: currant
kind: crop
category: fruit
scientific_name: Ribes
aliases: [blackcurrant, redcurrant, black currant, red currant, white currant]
facts:
  description: Currants are hardy, thornless shrubs with strings of tart black, red or white berries.
  family: Grossulariaceae
  propagation:
    - Currants root easily from hardwood cuttings in autumn.
    - Currants and gooseberries root easily from 25 cm dormant cuttings of the past season's wood, pushed two-thirds into the ground in late autumn. Move them a year later.
  planting_time: Plant currants from late autumn to early spring.
  plant_spacing: 1.2–1.8 m
  optimal_ph: 6–6.8
  hardiness_zone: 3–7
  time_to_bearing: 2–3 years
  height: 1–1.8 m
  longevity: 10–20 years
  light: Currants grow in sun or partial shade.
  water: Water currants weekly in dry spells.
  soil: Currants like cool, moist, fertile soil.
  pruning:
    - In winter cut a third of the oldest blackcurrant stems to the base; on red and white currants shorten the side shoots.
    - Prune blackcurrants in winter by cutting a third of the oldest stems to the ground, as they fruit on young wood. Red and white currants fruit on old wood, so keep a permanent frame and shorten the side shoots.
  harvest:
    - Pick currants in summer when the whole string has coloured.
    - Pick currants as whole strings about a week after they colour fully. Fruit that drops while green was frosted, poorly pollinated or dry.
  pests: Currant pests include aphids, sawfly, big bud mite and birds.
  diseases: Currants get powdery mildew and white pine blister rust, for which some US states restrict planting.
  pollination: Most currants are self-fertile.
  origin:
    - Currant comes from northern and central Europe and northern Asia.
    - Russia and Poland grow most of the world's currants. Blackcurrants are little known in the United States because they were long banned there for spreading white pine blister rust.
  uses:
    - Currant is grown for tart berries used in jam, juice and puddings.
    - Blackcurrants have about 180 mg of vitamin C per 100 g, three times as much as oranges. The dried currants used in baking are not currants but small grapes.
  varieties: Well-known kinds of currant include black Ben Sarek and Titania, red Rovada and Red Lake, and White Versailles.
  planting_method:
    - Plant currant in soil enriched with compost, setting blackcurrants about 5 cm deeper than they grew before.
    - To grow currants, plant 1.2–1.5 m apart in moist soil, in sun or part shade. Set blackcurrants 5 cm deeper than they grew. They are self-fertile and crop from the second year; mulch yearly and net the fruit.
  fertilizer: Feed currant with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  toxicity: Fresh black, red and white currants are safe to eat, but the dried currants used in baking are grapes and are poisonous to dogs.
  yield: A mature currant bush gives about 2–5 kg of fruit a year.
  storage: Currant keeps for about a week in a fridge and freezes well.
  weeds: Clear perennial weeds before planting currant, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  symptoms:
    - Red or yellow blisters on currant leaves are caused by currant blister aphids underneath. The crop is hardly affected and no treatment is needed.
    - Swollen, round blackcurrant buds that fail to open hold big bud mites. Pick them off in winter, and replace a bush whose yield has dropped, as the mites spread reversion virus.
  frost_tolerance: Currant is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  drought_tolerance: Currant is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Currant tolerates light shade, though the crop is smaller and later than in full sun.
