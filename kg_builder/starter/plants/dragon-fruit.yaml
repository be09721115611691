name: dragon fruit
kind: crop
category: fruit
scientific_name: Selenicereus undatus
synonyms: [Hylocereus undatus]
aliases: [dragonfruit, pitaya, pitahaya, kamalam, 火龙果]
facts:
  description:
    - Dragon fruit is a climbing tropical American cactus with night-opening flowers and bright fruit.
    - Dragon fruit, or pitaya, is the fruit of a climbing cactus whose large white flowers open for one night. Its tiny black seeds are edible.
  family: Cactaceae
  planting_method:
    - Plant two to four dragon fruit cuttings around a strong post 1.5–2 m tall.
    - {text: "To grow dragon fruit in India, set four rooted cuttings round each 2 m concrete post, with posts 3 m apart on raised, drained ground. Train single stems to a ring at the top and let them hang. Water lightly by drip. Fruit comes from the second year, in June–November.", conditions: [South Asia]}
  propagation:
    - Dragon fruit roots from 20–40 cm stem cuttings, dried for a week first.
    - To germinate dragon fruit seeds, rinse off the pulp and scatter them on moist cactus mix, barely covered. Keep them under a clear lid at about 25 °C (77 °F) in bright light; they sprout in one or two weeks. Seedlings take five years or more to fruit.
    - Yellow dragon fruit grows on its own roots, only more slowly. Grafting a seedling on to a vigorous red- or white-fleshed cutting is optional, and either works; it speeds growth and brings fruiting forward.
    - To root a dragon fruit cutting, let a 20–30 cm piece dry for a week, then set it 3–5 cm deep, the right way up, in gritty mix. Water lightly; it roots in about a month and can fruit in two or three years.
  planting_time: Plant dragon fruit in warm weather or with the first rains.
  plant_spacing: 2.5–3 m between posts
  optimal_ph: {text: 5.3–6.7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–34 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–11
  time_to_bearing: 1–2 years
  crop_yield: 10–30 t/ha
  longevity: 15–25 years
  light: Dragon fruit likes full sun, with light shade in extreme heat.
  water: Water dragon fruit lightly when the topsoil dries.
  optimal_rainfall: {text: 350–3500 mm, credit: FAO EcoCrop}
  soil: Dragon fruit needs free-draining soil with organic matter.
  pruning: Train one dragon fruit stem up the post, then tip it and let the branches hang.
  harvest: Pick dragon fruit 30–50 days after flowering, when fully coloured.
  diseases:
    - Dragon fruit gets stem canker, anthracnose and stem rot.
    - For stem rot and canker in dragon fruit, cut out affected pieces with a clean knife, improve drainage and spray copper oxychloride or mancozeb, following the label. Yellowing on the sunny side in summer is sunburn; use light shade or kaolin.
  pollination: Some dragon fruit varieties need hand pollination at night from another variety.
  origin:
    - Dragon fruit comes from Mexico and Central America.
    - The leading producers of dragon fruit today are China and Vietnam.
  uses:
    - Dragon fruit is grown for fruit that is eaten fresh or juiced.
    - Dragon fruit has about 60 calories per 100 g and supplies fibre and magnesium. The flesh and tiny black seeds are eaten, and the skin is discarded.
  varieties: Well-known kinds of dragon fruit include white-fleshed, red-fleshed and yellow-skinned types.
  fertilizer:
    - Feed dragon fruit with compost and small, frequent dressings of balanced fertiliser through the growing season.
    - For dragon fruit, apply 10–15 kg of manure a post twice a year. Bearing posts also need roughly 450 g N, 350 g P2O5 and 300 g K2O a year, split before flowering, at fruit set and after harvest.
  height: 1.5–2.5 m when trained on a post
  pests: The main pests of dragon fruit are mealybugs, ants, scale insects, fruit flies and birds.
  toxicity: Dragon fruit is safe to eat, though red kinds can harmlessly colour urine.
  storage: Dragon fruit keeps for two to three weeks at about 10 °C.
  weeds: Clear perennial weeds before planting dragon fruit, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  container: To help a dragon fruit grow, give it a 40–60-litre pot of gritty mix, a stout post and plenty of sun. Water when the top 3 cm dries, feed monthly in summer and keep it above 10 °C (50 °F). Thin, stringy growth means too little light.
  symptoms:
    - Yellow dragon fruit stems are usually sunburnt or chilled, and soft brown patches are rot from wet soil. Cut out the rot and water less. Roots growing from the stems are normal climbing roots.
    - Dragon fruit buds yellow and drop from overcrowding, heat, heavy rain at flowering or lack of cross-pollination. Keep one or two buds a stem, grow two varieties and hand-pollinate at night.
    - Thin, pale strings growing from a dragon fruit stem are aerial roots for climbing, and a fleshy green sprout is a new branch. Both are normal. Thin, stretched branches mean too little light, and can be cut off.
  frost_tolerance: Dragon fruit is frost tender, so protect it or bring it under cover where winters freeze.
  reproduction: Dragon fruit flowers are pollinated at night by bats and moths, and birds disperse the seeds. The fruit ripens about 30–50 days after flowering, and growers reproduce the plant from stem cuttings.
  temperature: Dragon fruit needs a frost-free tropical or subtropical climate, about 20–30 °C, with moderate rain and well-drained soil. Though a cactus, it comes from tropical forest and not desert.
