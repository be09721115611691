name: fig
kind: crop
category: fruit
scientific_name: Ficus carica
aliases: [fig tree, anjeer, anjir, अंजीर, higo, higuera, 无花果]
facts:
  description:
    - Fig is a deciduous shrub or small tree with lobed leaves and soft, sweet fruit.
    - A fig is a hollow, fleshy stem with hundreds of tiny flowers inside, which is why the tree never seems to blossom. Wild and Smyrna figs need a wasp to pollinate them, but common garden figs do not.
    - A fig is a hollow ball lined with tiny flowers, called a syconium, which is why the tree never seems to bloom. Wild and Smyrna figs need a fig wasp for pollination; common garden figs fruit without one.
  family: Moraceae
  origin:
    - Fig comes from western Asia and the eastern Mediterranean.
    - The leading producers of fig today are Turkey and Egypt.
  varieties:
    - Brown Turkey, Celeste, Black Mission and Chicago Hardy are popular figs.
    - Hardy figs for cool gardens include Brown Turkey, Chicago Hardy and Celeste. Chicago Hardy can fruit on new shoots even after freezing to the ground.
  planting_method:
    - Plant a fig in a warm, sheltered place, against a sunny wall in cool climates.
    - To grow a fig tree, give it the sunniest, most sheltered spot or a 40–50 cm pot, with free-draining soil. Water steadily while it fruits and feed sparingly. Common figs need no pollinator. Protect it below about -10 °C (14 °F).
    - {text: "To grow fig in India, plant rooted cuttings of Poona Fig or Dinkar about 5 m apart with the monsoon in a dry area. Prune and manure yearly, water evenly to prevent splitting, net against birds and watch for rust.", conditions: [South Asia]}
  propagation:
    - Figs root easily from 20–30 cm hardwood cuttings taken while dormant.
    - Figs root easily from dormant cuttings 20 cm long, two-thirds buried in barely moist mix somewhere warm. Leaves often open before roots form, so wait two months before moving them.
  planting_time: Plant figs in early spring, or in autumn where winters are mild.
  plant_spacing: 3–6 m
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.6, credit: FAO EcoCrop}
  optimal_temperature: {text: 16–26 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–38 °C, credit: FAO EcoCrop}
  hardiness_zone: 7–10
  time_to_bearing: 2–3 years
  height: 3–9 m
  spread: 3–8 m
  longevity: 30–100 years
  light: Figs need full sun.
  water:
    - Water figs regularly while they fruit, as drought makes the fruit drop.
    - A potted fig with drooping, yellowing leaves in summer is usually thirsty. Soak the root ball and water daily in heat, or pot it on. Irregular water makes the fruit split or drop.
  optimal_rainfall: {text: 700–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2700 mm, credit: FAO EcoCrop}
  soil: Figs grow in almost any well-drained soil.
  frost_tolerance:
    - Fig branches die back below about -10 °C, though mulched roots often resprout.
    - To overwinter a potted fig, let it drop its leaves, then keep it in an unheated garage or shed at about 0–8 °C (32–46 °F), watering lightly once a month. Wrap trees in the ground with straw and burlap in cold regions.
  fertilizer: Feed figs sparingly in spring, as too much nitrogen gives leaves instead of fruit.
  pruning:
    - Prune figs while dormant, removing dead and crowded branches.
    - Remove suckers from a fig if you want a single trunk or it is in a pot, cutting them at the base. Leave a few for a bush, which is safer in cold areas. Suckers dug with roots make new trees.
    - Prune a fig while dormant, removing dead, crossing and overlong branches. In cool climates keep plenty of shoot tips, which carry the early crop, and pinch new shoots at five or six leaves in early summer. Wear gloves, as the sap irritates skin.
    - {text: "In Maharashtra, India, prune fig in September–October for a spring crop, cutting the past season's shoots back by a third to a half. Manure and irrigate afterwards.", conditions: [South Asia]}
    - A neglected fig is easily revived. In late winter cut out dead and crossing wood and up to a third of the oldest stems, then clear weeds, mulch and water deeply in dry spells. Repot a container tree. Expect good crops within two years.
  harvest:
    - Pick figs when soft and drooping, as they do not ripen off the tree.
    - Figs are ripe when they soften, hang down at the neck and may crack or show a drop of syrup. White sap at the stalk means too early. Bag or net them against birds.
  storage: Fresh figs keep for only a few days in the fridge, but dry and freeze well.
  pests:
    - Fig pests include birds, wasps, scale insects and root-knot nematodes.
    - For pest control in garden figs, pick ripe fruit daily and bag the rest against birds, wasps and beetles. Band the trunk against ants, and wipe off scale or use horticultural oil, following the label.
  diseases:
    - Figs get rust, mosaic virus and fruit souring.
    - For rust in a fig orchard, which browns and drops the leaves, burn fallen leaves and spray mancozeb or chlorothalonil from the first spots, following the label.
  toxicity: Ripe figs are edible, but the milky sap can blister skin in sunlight and irritates pets that chew the leaves.
  pollination: Common garden figs set fruit without pollination.
  container:
    - Figs crop well in 40–50 cm pots, overwintered in a cool shed where winters are hard.
    - Grow a fig in a pot 35–50 cm wide, in loam-based mix and full sun. Water daily in hot weather, give tomato feed while it fruits, and repot or root-prune every two or three years.
  companions: Grow clover or another low legume between rows of fig, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young fig trees, with the mulch clear of the trunk.
  uses:
    - Fig is grown for fruit that is eaten fresh, dried or made into jam.
    - Fresh figs have about 74 calories per 100 g and dried figs about 250, with 10 g of fibre and useful calcium. The skin and seeds are edible.
  yield: A mature fig tree in the ground typically gives 10–30 kg of fruit a year.
  symptoms:
    - When something is wrong with a fig tree, yellowing and dropping leaves usually mean dry or sodden roots or a sudden move; rusty specks mean fig rust; and a yellow mottle means mosaic virus, which it can live with. Water evenly, give full sun and clear fallen leaves.
    - Small round green nubs in the leaf joints of a fig tree are baby figs; pointed ones are leaf buds. Figs show no blossom, as the flowers are inside the fruit. They ripen in about three months.
    - "A fig with no leaves in spring is often just late, as buds can sit for weeks until the weather is warm. Scratch the bark: green is alive. Wait until early summer before cutting off dead wood, since frosted figs usually reshoot from the base."
    - Pruned fig branches often go hollow at the end because the soft pith dries and shrinks. This is normal and stops at the next joint. Cut just above a bud; go back further only if the wood is soft or has borer dust.
    - Figs that drop or stay hard and green are short of water, warmth or time, and young trees often shed them. Water evenly and stop feeding by midsummer. They do not ripen after picking; ripe ones droop and feel soft.
    - A fig tree with no fruit is usually young, shaded, overfed with nitrogen, or was pruned hard or frozen to the ground. Give it full sun, feed less, and protect the branches in winter.
    - Small rusty spots on fig leaves that yellow and fall in late summer are fig rust. Rake them up and keep the foliage dry. The tree is rarely harmed.
    - An edible fig dropping all its leaves in autumn is going dormant, even indoors. Keep it cool and nearly dry until spring.
    - A yellow mosaic on fig leaves, sometimes with odd shapes, is fig mosaic virus, which most trees carry. There is no cure, but well-fed, well-watered trees outgrow it and crop normally.
    - Roots growing from a fig's stem above the soil are aerial roots, brought on by humid air or wet soil, and are harmless. Check that the pot drains. Leave them, trim them, or wrap them in damp moss to make a new plant.
    - Swelling green buds at the shoot tips mean that a fig is coming out of dormancy. Move a potted tree into bright light, water a little more, and protect the new growth from frost. Figs that froze back may not sprout from the base until early summer.
  transplanting: Plant or move a fig while dormant or in spring after frost. It often wilts or drops leaves afterwards and then recovers. Keep it several metres from drains, or confine the roots.
  temperature:
    - Figs need very little winter chill, only about 100–300 hours, and can be kept growing in a bright room, though a cool rest suits them better. Move them back outside gradually after the last frost.
    - Figs grow best in a Mediterranean climate, with long, hot, dry summers and mild winters. California grows nearly all the United States crop.
  drought_tolerance: Fig is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Fig does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: Wild figs are pollinated by tiny fig wasps that crawl inside the fruit, and birds and bats disperse the seeds. Most figs sold fresh are kinds that ripen without wasps.
