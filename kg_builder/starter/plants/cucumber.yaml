name: cucumber
kind: crop
category: vegetable
scientific_name: Cucumis sativus
aliases: [kheera, khira, cuke, gherkin, खीरा, pepino, 黄瓜, kakdi]
facts:
  description:
    - Cucumber is a tender annual vine grown for its crisp, watery fruit.
    - A cucumber is botanically a fruit, a kind of berry in the gourd family, and is about 95% water. Gherkins and pickles are small cucumbers preserved in brine or vinegar.
    - Lemon cucumbers are naturally round and yellow, and are best picked pale, at lemon size. White and Armenian kinds never turn dark green.
    - A cucumber is botanically a fruit, a kind of berry called a pepo, and is about 95% water. Pickles and gherkins are small cucumbers preserved in brine or vinegar.
    - Tiny black or white spines on baby cucumbers, and clear bumps or hairs on new growth, are part of the plant and not eggs. Black dots that move or rub off in clusters under the leaves are aphids.
    - Cucumbers grow on a trailing or climbing annual vine with tendrils, rough leaves and yellow flowers. A fruit reaches picking size about 8–14 days after pollination.
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.7, credit: FAO EcoCrop}
  sowing_depth: 1.5–2.5 cm
  seed_rate: 1.5–3 kg/ha
  germination_time:
    - 3–10 days
    - 3–10 days in warm soil; cucumber seeds that rot or never come up were usually too cold and wet, or taken by mice, so resow 1–2 cm deep at 21–30 °C (70–86 °F) in barely moist mix.
  germination_temperature: 20–32 °C
  plant_spacing: 30–60 cm
  row_spacing: 100–180 cm
  optimal_temperature: {text: 18–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 45–70 days from sowing
  crop_cycle: {text: 40–180 days, credit: FAO EcoCrop}
  crop_yield: 10–40 t/ha in the field
  height: 1.5–2.5 m on a trellis
  origin:
    - Cucumber comes from India.
    - Most of the world's cucumber crop is grown in China.
    - Michigan is the leading US state for pickling cucumbers, and Florida and Georgia lead for fresh ones. Most sold in the United States are imported from Mexico and Canada.
  uses:
    - Cucumbers are eaten raw or pickled.
    - Cucumber has only about 15 calories per 100 g, with some vitamin K, mostly in the skin.
  varieties:
    - Cucumbers come in slicing, pickling and seedless greenhouse types; Marketmore, Poinsett and Pusa Uday are well known.
    - {text: "Cucumber varieties in India include Pusa Uday, Pusa Barkha, Japanese Long Green, Poinsette, Punjab Naveen and Swarna Ageti. In a polyhouse use seedless kinds that set without bees, such as Pusa Seedless Cucumber 6.", conditions: [South Asia]}
    - Greenhouse cucumbers are long, smooth and usually all-female, and need no pollination. Outdoor ridge and pickling kinds are shorter and prickly and need bees. Keep the two apart, or the greenhouse fruit turns seedy and bitter.
  planting_method:
    - Sow cucumbers directly in warm soil, or transplant them gently at three weeks old, and train them up a trellis.
    - To grow cucumbers, including burpless kinds, sow or plant two weeks after the last frost in rich soil and full sun, 30–45 cm (12–18 in) apart beside a trellis. Keep the soil evenly moist under mulch, feed every two weeks from flowering, and pick every other day, starting 50–70 days after sowing.
    - Vining cucumbers do best on a trellis, net or tall tomato cage, which gives straighter fruit and less mildew; bush kinds need none. Tie them in at first and the tendrils take over. They can also trail down from a raised bed if tied, though they naturally climb upward.
    - {text: "To grow cucumber in India, sow 2.5–3 kg/ha in February–March or June–July, 60 cm apart in rows 1.5 m apart. The crop needs 20 t/ha of manure and about 75:50:50 kg/ha NPK, water every four or five days and pick from 45–50 days.", conditions: [South Asia]}
    - To grow cucumber in a polyhouse, sow a seedless hybrid 40–45 cm apart on raised beds and train one stem up a twine. Remove shoots and fruit from the lowest 50 cm and fertigate daily. Picking starts at 35–45 days; watch for nematodes and mites.
  planting_time:
    - Sow cucumbers about two weeks after the last frost, in soil above 18 °C; in India, sow in spring or with the monsoon.
    - {text: "In the north Indian plains, sow cucumber in February–March and June–July; in south India, in January and June; and in the hills from March to May. Polyhouse crops are sown in February, August and October.", conditions: [South Asia]}
  water:
    - Give cucumbers 25–50 mm of water a week at the base, as drought makes the fruit bitter.
    - Cucumbers need steady moisture, about 25–50 mm a week, and daily water in pots in heat. Water the soil in the morning and keep the stem base dry. Afternoon drooping that recovers by evening is normal.
  optimal_rainfall: {text: 1000–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4300 mm, credit: FAO EcoCrop}
  fertilizer:
    - Give cucumbers compost at planting and a balanced liquid feed every two weeks from flowering.
    - Field cucumbers typically get 80–120 kg N, 50 kg P2O5 and 50–80 kg K2O per hectare; go by a soil test.
    - Field cucumber needs about 20 t of farmyard manure, 75–100 kg N, 50 kg P2O5 and 50 kg K2O per hectare. Apply a third of the nitrogen with the rest at sowing, and the remainder at vining and at flowering.
    - Give garden cucumbers compost at planting and a balanced feed when they begin to vine. From flowering, feed potted ones weekly with tomato fertiliser, switching to a balanced one if the leaves pale.
  pruning:
    - On trellised cucumbers, remove side shoots from the lowest 40–50 cm and pinch the tip at the top of the support.
    - Outdoor cucumbers need no pruning beyond removing old leaves. Train greenhouse kinds up one string, removing fruit and side shoots from the lowest 45 cm and stopping higher side shoots two leaves beyond a fruit.
    - Pinch flowers and baby fruit off a cucumber plant that has fewer than five or six true leaves, so that it grows a vine first. Leave them after that.
  harvest:
    - Cut slicing cucumbers at 15–20 cm and pickling kinds at 5–10 cm, every day or two, before they yellow.
    - Pick slicing cucumbers at 15–20 cm (6–8 in) and pickling kinds at 5–10 cm, while firm and green. One left to turn yellow slows the whole vine. Prickles are normal and rub off.
  storage: Cucumbers keep 10–14 days at 10–12 °C and only a few days in a cold fridge.
  pollination:
    - Most outdoor cucumbers need bees, and male flowers come first; seedless greenhouse kinds fruit without pollination.
    - Female cucumber flowers have a miniature cucumber behind the petals; males have a plain thin stalk. To hand-pollinate, pick a fresh male in the morning, peel off its petals and dab it into the females. Do not pollinate seedless greenhouse kinds.
  toxicity: Cucumbers are safe for people and pets, but discard any fruit that is intensely bitter.
  lifespan:
    - Cucumber is an annual.
    - Cucumber vines naturally yellow and decline after six to eight weeks of cropping. Sow a second batch about a month after the first to keep picking until autumn.
  container:
    - Grow one cucumber plant in a pot of about 20 litres with a trellis.
    - Grow one cucumber in a pot of at least 20 litres (5 gallons) with a cane wigwam, choosing a bush or patio variety. Water daily in hot weather and give tomato feed weekly from flowering.
  light: Cucumber needs full sun, six to eight hours a day.
  soil:
    - Cucumber grows best in warm, loose, well-drained loam rich in compost.
    - A yellow growth on the soil of cucumbers is usually a slime mould or the flowerpot mushroom, both living on damp compost. Neither harms the plant. Scoop it out, do not eat it, and let the surface dry more.
  propagation: Propagate cucumber from seed.
  companions:
    - Beans, maize, radish and dill are traditional companions for cucumber; leave two to three years between cucurbit crops.
    - Cucumbers and tomatoes can share a bed or greenhouse if each has its own support and room. Keep cucumbers at the shadier, more humid end. Dill and alyssum nearby bring in pollinators.
  symptoms:
    - Flower drop in cucumber is normal for male flowers, which fall after a day. Female flowers and immature fruit fall from poor pollination, heat, uneven water or excess nitrogen. Irrigate lightly and often, avoid spraying while bees work, hand-pollinate in the morning and check for fruit fly.
    - When something is wrong with a cucumber plant, suspect cold or wet roots first, which turn it yellow and limp. White papery patches are sunscald, white powder is mildew, angular yellow spots are downy mildew and fine speckling is mites. Keep it above 13 °C (55 °F), water when the topsoil dries, feed, and remove bad leaves.
    - "Cucumber seedlings that wilt, go limp or collapse have usually been chilled, overwatered or had their roots disturbed. If the stem base is firm, keep them warm, shaded and just moist and they may recover. If it is pinched or mushy, they have damped off: resow, as new ones soon catch up."
    - Cucumber leaves that turn white, tan or limp within days of planting out have sunscald, windburn or cold shock. Shade and shelter them for a week, cover on nights below 10 °C (50 °F), and water only when the soil starts to dry. Green new growth means that they will recover.
    - Yellow cucumber leaves usually mean too little nitrogen (evenly pale, oldest first), soggy roots, or magnesium shortage (yellow between green veins). Check the drainage and give a complete liquid feed weekly, especially in pots. The first seed leaves yellowing is normal.
    - Yellow, white or brown edges on cucumber leaves come from fertiliser salts, drying out, wind or too little potassium. If it followed a feed, flush the pot with plain water and use half strength next time. A thin pale rim on a growing plant is harmless.
    - Mosaic virus in cucumbers shows as a yellow and green mottle on puckered new leaves, with stunting and warty fruit; pull such plants out. Blotches only on old leaves, with healthy tips, are more likely hunger, mites or mildew.
    - The first two smooth, rounded leaves on a cucumber seedling are its seed leaves. The true leaves that follow are rough, pointed and lobed. It is normal for the round ones to yellow and drop after a few weeks.
    - Baby cucumbers that turn yellow and shrivel were not pollinated, or the plant is carrying too many. Brush pollen from a male flower into the female ones in the morning, pick regularly, and water and feed evenly. All-female greenhouse kinds need no pollination.
    - A cucumber with many flowers but no fruit is usually making only male flowers, which is normal for the first week or two. Females, with a tiny cucumber behind the petals, follow. Heat and high nitrogen delay them.
    - Bitter cucumbers come from heat, drought or age, and in greenhouse kinds from pollination. Water evenly, pick young, and remove male flowers from indoor varieties. Peeling and cutting off the stalk end removes mild bitterness; do not eat very bitter fruit.
    - Curled, hooked or bulb-ended cucumbers result from poor pollination or uneven water and feeding; fat yellow ones are simply overripe. Pick them off so that the plant keeps cropping. Misshapen fruit is fine to eat.
    - "A cucumber vine that wilts leaf by leaf in moist soil probably has bacterial wilt, spread by cucumber beetles. Cut a stem and draw the ends apart: sticky threads confirm it. Remove the plant and cover later sowings until they flower."
    - Knobbly swellings on the roots of stunted, unproductive cucumbers are galls of root-knot nematodes. Bin the roots, and do not grow cucumbers or tomatoes there next season. Solarise the bed, add compost or grow French marigolds, or use containers of fresh mix.
    - Leggy cucumber seedlings need much stronger light and less heat. Pot them on gently with part of the stem buried, and water sparingly. If they are very stretched, resow; cucumbers need only three weeks indoors.
    - Thin, curly threads on a cucumber plant are tendrils, which it uses to climb. Give it a net or canes, and unwind any that grip its own leaves or neighbours.
    - "A bent or split cucumber stem often heals if it is still joined: tape it to a splint or cover it with moist soil. If the tip snaps off, side shoots take over."
    - Hollow cucumbers come from uneven watering, poor pollination or being left too long. They are safe to eat. Water steadily and pick young.
    - Cucumber seedlings that are not growing are nearly always too cold. They sit still below about 16 °C (60 °F), so cover them with a cloche and keep the soil only just moist until it warms.
    - Yellowing in a cucumber field is usually downy mildew (angular patches), mosaic (mottled tips), root-knot nematode (galled roots) or nitrogen shortage (evenly pale old leaves). Spray mancozeb for mildew, following the label. Uproot virus plants, and top-dress if hungry.
    - Angular yellow patches bounded by the veins of cucumber leaves, with grey fuzz beneath, are downy mildew. It spreads fast in damp weather. Remove those leaves, keep foliage dry and protect the rest with copper or chlorothalonil, where approved and following the label.
  pests:
    - To control sucking pests on cucumber, watermelon and muskmelon (aphids, whitefly, thrips and mites), use silver mulch and sticky traps and spray neem oil under the leaves. If needed, use thiamethoxam before flowering or spiromesifen for mites and whitefly, in the evening and following the label.
    - For pest control in garden cucumbers, cover young plants with mesh until they flower to keep off cucumber beetles, and guard seedlings from slugs. Hose off aphids and spider mites or use insecticidal soap in the evening, following the label. Yellow beetles with black stripes or spots are pests; red ladybirds are friends.
    - Ants in cucumber flowers are only after nectar and do no harm, so no treatment is needed. Check under the leaves for aphids, which ants protect, and wash those off. Never spray open flowers.
    - Little black pellets on cucumber leaves or fruit are caterpillar droppings. Search the leaves directly above for loopers, armyworms or pickleworms, pick them off, and use Bt if there are many, following the label.
    - Cucumber beetles, yellow with black stripes or spots, chew seedlings and spread wilt. Cover plants until they flower, knock beetles into soapy water early in the day, and use kaolin clay or pyrethrin in the evening, following the label.
  diseases:
    - For disease control in a cucumber field, trellis the vines, rotate and remove spotted leaves. Spray mancozeb or cymoxanil-mancozeb for downy mildew and anthracnose, and azoxystrobin or hexaconazole for powdery mildew, following the label. Uproot vines with mosaic or wilt.
    - For disease control in garden cucumbers, choose mildew-resistant varieties, grow them up a trellis, water at the base and rotate beds. Remove mildewed leaves and use potassium bicarbonate early, following the label. Pull out plants with wilt or mosaic.
    - For leaf spots and blight in cucumber, remove the first spotted leaves, keep foliage dry and spray mancozeb or chlorothalonil, following the label. Angular yellow patches with grey down beneath are downy mildew, needing metalaxyl or cymoxanil mixtures.
  transplanting:
    - Put cucumber seedlings outside one or two weeks after the last frost, when nights stay above 13 °C (55 °F) and they have two or three true leaves. Harden them off for a week, and plant without disturbing the roots.
    - Cucumbers started too early become rootbound in cups, flower while tiny and may stay stunted. If it is still cold, slide them into 15 cm (6 in) pots, feed weakly and pinch off flowers. Sow a few fresh seeds at planting time too; these often overtake them.
  spacing:
    - Several cucumber seedlings in one pot should be thinned to the strongest one, or two in a large planter. Each stem coming from the soil is a separate plant. Snip the extras; they can be moved only while very young, lifted with plenty of soil.
    - On a trellis allow 30–45 cm (12–18 in) for each cucumber plant, so a panel 1.2 m (4 ft) wide takes two or three. A height of 1.5–1.8 m is best; lead longer vines sideways or back down.
  frost_tolerance: Cucumbers are killed by any frost and injured below about 10 °C (50 °F). Cover them on cool nights. If the growing tip has collapsed, resow, as new plants in warm soil soon catch up.
  yield: Open-field cucumber yields about 10–15 t/ha, hybrids on a trellis 25–30 t/ha, and polyhouse crops 80–100 t/ha. Pick every two or three days to keep vines bearing.
  weeds: For weed control in cucumber, hoe shallowly at about 15 and 30 days, before the vines spread, or plant through plastic or straw mulch. Cucumbers are easily harmed by herbicides, especially 2,4-D drift.
  drought_tolerance: Cucumber is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Cucumber does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Cucumbers need a warm, frost-free climate, about 20–30 °C, with sun, rich soil and plenty of water. In cool countries they are grown in greenhouses.
relations:
  is_a: [cucurbit]
  companion_of: [dill, nasturtium, radish]
