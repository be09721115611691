name: watermelon
kind: crop
category: fruit
scientific_name: Citrullus lanatus
synonyms: [Citrullus vulgaris]
aliases: [water melon, tarbooz, tarbuj, तरबूज, sandía, 西瓜]
facts:
  description:
    - Watermelon is a trailing, heat-loving annual with large, sweet, juicy fruit.
    - A watermelon is a fruit of the gourd family and about 92% water. Seedless ones are sterile hybrids, not GM, and their soft white pips are empty seed coats. The rind and black seeds are edible.
    - Watermelons grow on the ground, on a trailing annual vine up to about 3–5 m long with deeply lobed leaves. Each vine bears about two to four fruits, which ripen 35–45 days after pollination.
  sowing_depth: 2–3 cm
  seed_rate: 2.5–4 kg/ha, and much less for hybrids
  germination_time: 4–12 days
  germination_temperature: 24–35 °C
  plant_spacing: 60–120 cm
  row_spacing: 180–300 cm
  optimal_temperature: {text: 20–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 75–110 days from sowing
  crop_yield: 25–60 t/ha
  origin:
    - Watermelon comes from north-eastern Africa.
    - Most of the world's watermelon crop is grown in China.
    - Florida and Georgia are the leading watermelon states of the United States, followed by California and Texas.
  uses:
    - Watermelon is eaten fresh or juiced, and its seeds and rind are edible.
    - Watermelon has about 30 calories and 6 g of sugar per 100 g, and supplies vitamin C and the red antioxidant lycopene.
  varieties:
    - Well-known watermelons include Sugar Baby, Crimson Sweet, Charleston Gray and Arka Manik.
    - {text: "Watermelon varieties in India include Sugar Baby, Asahi Yamato, Arka Manik, Arka Muthu, Arka Shyama and Durgapura Lal. Most commercial growers use private hybrids, either large striped or small, dark icebox types.", conditions: [South Asia]}
  planting_method:
    - Sow watermelon on warm, manured mounds or mulched beds, or transplant gently at three to four weeks.
    - To grow watermelons in a garden, plant in full sun and light, rich soil once it is above 21 °C (70 °F), 1–2 m apart. Water deeply until the fruit is full-sized, then ease off. They need 80–100 warm days; in cool areas start indoors, use black mulch and choose Sugar Baby.
    - {text: "To grow watermelon in India, sow 3–4 kg/ha (about 1 kg for hybrids) on sandy beds 2–2.5 m wide, 60 cm apart. The crop needs manure and about 100:50:50 kg/ha NPK, and water evenly, easing off near ripening. Sugar Baby, Arka Manik and Arka Muthu are good varieties.", conditions: [South Asia]}
  planting_time:
    - Sow watermelon two weeks after the last frost, in soil above 21 °C; in India, sow in late winter for a summer crop.
    - {text: "In the north Indian plains, sow watermelon from mid-February to mid-March, or in November–January on riverbeds and under low tunnels. In south, west and north-east India sow from November to January, so fruit ripens in dry heat.", conditions: [South Asia]}
  water:
    - Give watermelons 25–50 mm of water a week, and cut back in the last week or two for sweeter fruit.
    - Irrigate a watermelon field every 5–7 days through furrows, or daily by drip, keeping the vines dry. Water matters most while fruit swells; stop about five days before harvest.
  optimal_rainfall: {text: 500–700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1800 mm, credit: FAO EcoCrop}
  soil:
    - Watermelon likes deep, warm sandy loam.
    - Watermelons and squash suit a sunny, sandy or gravelly slope if each is planted in a pocket enriched with a bucket or two of compost, with a basin to hold water and a mulch. Strawberries there need more frequent watering.
    - For field preparation for watermelon, plough sandy loam well, mix in about 20 tonnes of farmyard manure per hectare and form beds or channels 2–2.5 m apart. Lay drip and mulch film before sowing if you use them.
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  fertilizer:
    - Watermelon typically gets 80–120 kg N, 50–60 kg P2O5 and 60–100 kg K2O per hectare; go by a soil test.
    - A watermelon crop needs about 20 t of farmyard manure, 100 kg N, 50–60 kg P2O5 and 50–100 kg K2O per hectare. Apply half the nitrogen at sowing and the rest by early flowering; late nitrogen makes fruit less sweet.
  harvest:
    - Pick a watermelon when the nearest tendril is dry and the ground spot is creamy yellow; it will not sweeten after picking.
    - A garden watermelon is ripe when the tendril nearest its stalk is brown and dry, the ground spot is creamy yellow and the skin has dulled, about 35–45 days after flowering.
    - {text: Watermelon season is May to September in the United States and March to June in India. The melons are cut by hand and do not sweeten after picking., conditions: [North America, South Asia]}
  storage: Whole watermelons keep two to three weeks at 10–15 °C.
  pollination:
    - Watermelons need bees, and seedless kinds need a seeded variety nearby for pollen.
    - Seedless watermelons need a seeded variety growing beside them for pollen, about one plant in three. Ordinary watermelons fruit alone if bees visit.
  container:
    - Grow one small-fruited watermelon in a pot of at least 40 litres.
    - Watermelon can be grown in a container at least 50 cm (20 in) wide and deep, one plant to a pot, using a small variety such as Sugar Baby or Bush Sugar Baby. Give full sun, daily water and weekly feed, and keep two fruits, in slings if trellised.
  toxicity: Watermelon flesh is safe for people and dogs, but large pieces of rind can block a dog's gut.
  size:
    - Watermelon vines stay about 0.3–0.5 m high and trail for 2–4 m.
    - For smaller watermelons, grow an icebox or mini variety such as Sugar Baby, space plants closer and let more fruits set. Do not pick early or withhold water, as watermelons do not ripen off the vine.
  lifespan: Watermelon is an annual.
  pruning: Watermelon needs no pruning, but removing misshapen fruit and leaving two or three per vine gives larger melons.
  pests:
    - To control sucking pests on watermelon, use silver mulch, a maize border and blue and yellow sticky traps, and spray neem early. Use spinosad for thrips and thiamethoxam before flowering for aphids and whitefly, following the label. Uproot vines with dying tips, a sign of bud necrosis virus.
    - Tiny red specks with webbing and speckled leaves on watermelon are spider mites; hose them off or use insecticidal soap, following the label. Larger red, long-legged bugs in a cluster are usually leaf-footed bug nymphs, which you can knock into soapy water.
  symptoms:
    - Watermelon seedlings that yellow, wilt or topple are usually too cold and wet, which rots the stem base. Keep them at 24–30 °C (75–86 °F) in strong light and water when the surface dries. Leggy ones need more light. Golden Midget naturally turns yellow in stem and leaf.
    - Cracking of watermelon and muskmelon in the field follows heavy irrigation after a dry spell, excess nitrogen or boron shortage. Water lightly and regularly, reduce it in the last ten days and harvest in the afternoon.
    - Baby watermelons that blacken and shrivel were not pollinated; a dark, leathery end on bigger ones is blossom end rot from uneven watering. Remove them, hand-pollinate in the morning and water steadily.
    - A watermelon that is white or pale inside was picked too early, and will not ripen further. Fruit that splits on the vine had sudden heavy water near ripeness.
    - When a garden watermelon vine is yellow and not growing, the soil is usually too cold or wet, or it needs nitrogen. It takes off once nights pass 18 °C (65 °F). One runner wilting at a time suggests fusarium wilt.
    - Flower and fruit drop in a watermelon field is normal for male flowers. Young fruit aborts from too few bees, heat, excess nitrogen or fruit fly. Keep hives nearby, spray only in the evening, water evenly and leave two or three fruits a vine.
    - Watermelon vines wilting suddenly in the field usually have Fusarium wilt (brown inside the stem), gummy stem blight (oozing collar) or red pumpkin beetle grubs in the roots. Remove them, avoid flooding and drench neighbours with Trichoderma or carbendazim, following the label.
    - Yellowing watermelon vines may be short of nitrogen, overwatered or infested with mites. If whole runners wilt and the stem is brown inside, it is Fusarium wilt; if the tips die back, bud necrosis spread by thrips. Remove such plants.
    - Brown or black spots on watermelon leaves are usually anthracnose, gummy stem blight or alternaria, all favoured by wet foliage; one or two isolated marks may be only scorch. Remove spotted leaves, water at the base, and use copper or chlorothalonil if they spread, where approved and following the label.
  transplanting: A self-sown watermelon that is already vining or flowering is best left where it is, since it rarely survives root disturbance. Water and feed it and lead the vine into the sun. Move only seedlings with two or three leaves.
  companions: Watermelon can replace squash in a three sisters planting, but it needs more sun and shades out weeds less well. Put it on the sunny edge of the corn and let the vines run outward.
  diseases: For disease control in a watermelon field, rotate, use treated seed and irrigate without wetting the vines. Spray mancozeb or azoxystrobin for anthracnose, downy mildew and gummy stem blight, following the label. Uproot vines with wilt or bud necrosis.
  yield:
    - A garden watermelon plant ripens two to four fruits. Rest each on straw or a tile, do not twist it, and remove late ones that cannot mature.
    - For bigger, sweeter watermelons in the field, keep two or three fruits a vine, water evenly while they swell and give potash and boron after set. Varieties yield 25–35 t/ha, and hybrids on drip 50–70 t/ha.
  weeds: For weed control in a watermelon or muskmelon field, use plastic mulch on the beds, or hoe two or three times before the vines spread. Never use 2,4-D nearby.
  reproduction: Seedless watermelons are sterile triploids, grown from seed made by crossing a normal plant with one that has doubled chromosomes. They are not genetically engineered, and need a seeded variety nearby for pollen.
  frost_tolerance: Watermelon is frost tender, so sow or plant it out only after the last frost.
  shade_tolerance: Watermelon does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Watermelons need a hot, sunny, fairly dry climate, about 24–32 °C, with three frost-free months and sandy, well-drained soil.
relations:
  is_a: [cucurbit]
