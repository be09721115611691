name: coffee
kind: crop
category: plantation
scientific_name: Coffea
synonyms: [Coffea arabica]
aliases: [coffee plant, coffee tree, arabica, robusta, कॉफी, café, 咖啡, kahawa, khofi]
facts:
  description:
    - Coffee is an evergreen tropical shrub whose red cherries hold the beans.
    - A coffee bean is not a true bean but the seed of a red fruit called a cherry, which usually holds two. The seeds are pulped, dried, hulled and roasted. One bush gives about half a kilogram of roasted coffee a year.
    - Arabica coffee grows in cool tropical highlands, tastes smoother and makes up nearly 60% of the world crop. Robusta grows in hot lowlands, resists disease better, is more bitter and has about twice the caffeine.
  family: Rubiaceae
  germination_time: 30–60 days
  plant_spacing:
    - 150–250 cm for arabica
    - 250–300 cm for robusta
  optimal_ph: 5.5–6.5
  optimal_temperature:
    - 18–24 °C for arabica
    - 22–30 °C for robusta
  time_to_bearing: 3–4 years
  crop_yield: 0.6–2.5 t/ha of green beans
  height: 2–3 m when pruned
  longevity: 25–50 years in production
  origin:
    - Arabica coffee comes from Ethiopia, and robusta from central and western Africa.
    - The leading producers of coffee today are Brazil, Vietnam, Colombia and Indonesia.
    - The word coffee came into English in about 1600 from the Dutch koffie, which came through the Turkish kahve from the Arabic qahwa.
    - Brazil grows the most coffee in the world, over a third of the total, and Vietnam is second. Coffee grows in the tropical belt, and in the United States mainly in Hawaii and Puerto Rico.
    - Coffee grows in the bean belt between the tropics of Cancer and Capricorn. In the United States it is farmed in Hawaii and Puerto Rico, with a little in California. Karnataka grows most of India's.
  uses:
    - Coffee beans are roasted and ground for the drink.
    - A cup of brewed coffee has about 80–100 mg of caffeine and almost no calories. Robusta beans hold about twice the caffeine of arabica, and the plant makes it as a defence against insects.
    - Instant coffee is brewed coffee that has been spray-dried or freeze-dried. Decaffeinated coffee is made by drawing about 97% of the caffeine from the green beans with water, a solvent or carbon dioxide.
  varieties:
    - Arabica coffee has the finer flavour and suits highlands, while robusta stands more heat and resists rust.
    - {text: "In India, arabica coffees include Chandragiri, S.795, Selection 9 and Cauvery, and robustas S.274 and CxR.", conditions: [South Asia]}
    - {text: "In Kenya, Ruiru 11 and Batian coffee resist berry disease and leaf rust, so need far less spraying. SL28 and SL34 give excellent quality but catch both. Robusta suits warm land below about 1,500 m.", conditions: [East Africa]}
  planting_method:
    - Sow fresh coffee seed in a shaded nursery and plant out into pits at 6–12 months.
    - {text: "To grow coffee in India, plant six-month-old seedlings under shade trees during the monsoon: arabica about 2 m apart at 1,000–1,500 m altitude, robusta 3 m apart lower down. Mulch, top the bushes, remove suckers and manure three times a year. Cropping starts in three or four years.", conditions: [South Asia]}
    - {text: "To plant coffee in East Africa, dig 60 cm holes three months ahead and refill with topsoil and a bucket of manure. Plant at the start of the rains, about 2.7 m apart for tall arabica, 2 m for compact kinds and 3 m for robusta. Mulch and shade the seedlings.", conditions: [East Africa]}
  planting_time: Plant coffee in the rainy season.
  light: Coffee likes filtered shade, or bright, indirect light indoors.
  water:
    - Coffee needs moist soil, with a short dry spell followed by rain or irrigation to bring on the blossom.
    - Coffee needs about 25–40 mm of rain or sprinkling to open its blossom, and a backing shower about three weeks later to set fruit. Irrigate robusta if these fail.
  soil: Coffee likes deep, slightly acid, well-drained soil rich in humus.
  frost_tolerance: Coffee is killed by frost.
  fertilizer:
    - Bearing coffee typically gets 80–160 kg N, 60–120 kg P2O5 and 80–160 kg K2O per hectare a year, in splits; go by a soil test.
    - Bearing coffee needs roughly 120:90:120 kg of NPK per hectare for a tonne of clean coffee, split before blossom, before the monsoon and after it. Add compost and lime by a soil test.
    - {text: "Give each bearing coffee tree a bucket or two of manure a year, about 250 g of NPK some six months before main flowering, and about 300 g of CAN split through the rains. Spread it under the branch tips.", conditions: [East Africa]}
  pruning:
    - After harvest, remove suckers and dead or crowded wood from coffee.
    - Prune coffee lightly after harvest, removing dead, crossing and exhausted wood, and take off suckers through the rains. Top arabica at about 75 cm and robusta at 105–120 cm.
    - {text: "Prune coffee after the main harvest, removing dead, crossing and drooping branches and unwanted suckers. Renew tired trees every six to eight years by stumping at a slant, leaving one stem until two or three new shoots are established.", conditions: [East Africa]}
  harvest:
    - Pick coffee cherries when fully red, then pulp or dry them the same day.
    - Pick coffee when berries are red. For parchment, pulp them the same day, ferment, wash and dry; for cherry coffee, dry whole berries on a clean yard for 12–15 days, to about 11% moisture.
    - {text: "Pick only fully red coffee cherries, every 10–14 days, and pulp or deliver them the same day. Dry coffee on raised tables or tarpaulins to 11–12% moisture, never on bare soil.", conditions: [East Africa]}
    - Coffee is processed by drying the whole cherries in the sun (the natural method), or by pulping, fermenting, washing and then drying the seeds (the washed method). The green beans are hulled, graded, shipped and roasted at about 200–230 °C.
    - Coffee takes three to four years from planting to its first crop. Each year the white blossom opens after rain, and the cherries ripen in about seven to nine months for arabica, or nine to eleven for robusta.
  storage: Store coffee beans dry at 10–12% moisture.
  pests:
    - The main pests of coffee are berry borer, white stem borer, mealybugs and scale.
    - For coffee berry borer, pick cleanly, gather fallen and leftover berries, set alcohol-baited traps and spray Beauveria, following the label. For white stem borer in arabica, keep good shade, scrub the stems and uproot and burn ridged, wilting plants before the beetles fly.
    - {text: "Antestia bugs, which are mottled orange, black and white, blacken coffee buds and taint the beans. Prune to open the bush, and spray pyrethrum or another labelled product when you find about two a tree, following the label.", conditions: [East Africa]}
    - {text: "Black twig borer makes a pinhole under robusta coffee twigs, which wilt and blacken. Cut and burn affected twigs regularly, along with your neighbours, remove excess suckers and reduce heavy shade.", conditions: [East Africa]}
  diseases:
    - The main diseases of coffee are leaf rust, berry disease and black rot.
    - For black rot and berry drop in coffee during the monsoon, thin the shade, open the bush centres, clear drains and spray Bordeaux mixture before the rains, following the label. The same spray checks leaf rust.
  toxicity: Coffee beans and leaves contain caffeine, which is poisonous to dogs and cats.
  pollination: Arabica coffee pollinates itself, while robusta needs pollen from another plant.
  propagation:
    - Propagate coffee from fresh seed for arabica, and from seed or cuttings for robusta.
    - To raise coffee seedlings, sow fresh certified seed flat side down in a shaded bed and cover it with straw. Move the sprouts to bags at the button stage, about 45 days later, and plant out at six months.
  companions:
    - Coffee is often grown under shade trees such as silver oak or Erythrina, with black pepper, banana or orange.
    - {text: "Coffee grows well with bananas, at about one mat to four coffee trees, and with Cordia, Albizia or Grevillea for shade. Beans suit the first two years; avoid maize and cassava, which compete.", conditions: [East Africa]}
  weeds: Weed coffee three or four times a year while young, and mulch it or slash between the rows.
  container: A coffee plant grown indoors needs bright, indirect light, evenly moist, slightly acid mix and warmth above 13 °C (55 °F). Brown edges and tired lower leaves come from dry air or uneven watering. Cold or sudden sun browns the leaves, but green stems usually resprout.
  symptoms:
    - A yellowing, wilting arabica bush with ridges round the stem has white stem borer and should be uprooted and burnt. Orange powder under the leaves is rust, and pinholes at the berry tips are berry borer.
    - {text: "Yellow coffee leaves with dying branch tips after a heavy crop mean overbearing and too little nitrogen. Feed, mulch, prune and provide light shade. Orange powder under the leaves is rust, which needs copper before the rains, following the label.", conditions: [East Africa]}
  shade_tolerance: Coffee tolerates shade, and is often grown under taller trees.
  temperature: Arabica coffee needs a mild, frost-free tropical highland climate, about 18–22 °C at 1,000–2,000 m, with 1,500–2,000 mm of rain and a short dry season. Robusta grows in hotter lowlands. Both like rich, well-drained soil and light shade.
  yield: One coffee tree gives about 2–5 kg of cherries a year, which makes only about 0.4–0.8 kg of roasted coffee.
  reproduction: Coffee reproduces by seed. In the wild, birds, monkeys and civets eat the red cherries and disperse the beans. Roasted beans are dead and cannot sprout.
