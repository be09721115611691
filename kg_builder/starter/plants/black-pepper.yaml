name: black pepper
kind: crop
category: spice
scientific_name: Piper nigrum
aliases: [kali mirch, peppercorn, pepper vine, golmirch, milagu, काली मिर्च, pimienta, 胡椒, black papper, black peper, kurumulaku]
facts:
  description:
    - Black pepper is an evergreen tropical climber whose dried berries are peppercorns.
    - Black, white and green peppercorns are all berries of one tropical vine. Black ones are picked unripe and dried, and white ones are the seed with the skin soaked off. It is unrelated to chili peppers.
    - Black, white and green peppercorns come from the same vine. Black pepper is the unripe berry dried in its skin, white is the seed with the skin soaked off, and green is the unripe berry preserved.
  family: Piperaceae
  plant_spacing: 250–300 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–40 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–4 years
  height: 4–10 m on a support
  longevity: 20–30 years
  origin:
    - Black pepper comes from the Western Ghats of India.
    - The leading producers of black pepper today are Vietnam, Brazil, Indonesia and India.
  uses:
    - Black, white and green pepper are all made from the berries of this vine.
    - Black pepper's heat comes from piperine, not the capsaicin of chillies. Pepper is called the king of spices, and was once so valuable that it was used to pay rents and ransoms.
  varieties:
    - Indian black peppers include Panniyur 1, Karimunda, Sreekara and IISR Thevam.
    - {text: "Among black peppers in India, Panniyur 1 yields best in open sun, while Panniyur 5 and Karimunda stand shade. IISR Thevam and IISR Shakthi tolerate foot rot, and Pournami tolerates root-knot nematode.", conditions: [South Asia]}
  planting_method:
    - Plant two or three rooted black pepper cuttings beside a support tree or pole and tie them in as they climb.
    - To grow black pepper, plant two or three rooted cuttings on the shaded side of support trees 3 m apart at the start of the monsoon. Tie in the vines, shade and mulch them in summer, and lop the supports before the rains. Manure twice a year and keep drains clear. Bearing starts in year three.
    - To grow bush pepper, root cuttings of fruiting side branches and pot them in 30 cm pots of soil, sand and manure. Keep them in half shade and feed every two months. They need no support and bear from the first year.
  planting_time: Plant black pepper at the start of the monsoon.
  light: Black pepper likes light, filtered shade.
  water:
    - Black pepper needs humid air and moist soil, but standing water rots its roots.
    - Water young pepper vines twice a week in their first summers, and shade and mulch them. Irrigating bearing vines weekly in the two months before the monsoon raises yield.
  optimal_rainfall: {text: 2500–4000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 2000–5500 mm, credit: FAO EcoCrop}
  soil: Black pepper likes well-drained loam rich in humus.
  frost_tolerance: Black pepper is killed by frost and harmed below 10 °C.
  fertilizer:
    - A bearing black pepper vine typically gets 10 kg of manure, 50–140 g N, 50 g P2O5 and 150–270 g K2O a year; go by a soil test.
    - {text: "In south India, manure each bearing pepper vine with 10 kg of compost and 1 kg of neem cake in May, and 500 g of lime in alternate years. Apply fertiliser in two splits, in May–June and August–September, 30 cm from the stem without digging.", conditions: [South Asia]}
    - On acid soil, black pepper often lacks magnesium, zinc and boron. Apply about 500 g of dolomite per vine before the monsoon, and spray 0.25% zinc sulphate or a pepper micronutrient mixture at flowering and berry set.
  harvest:
    - Pick black pepper spikes when one or two berries turn red, then thresh and sun-dry them.
    - To make white pepper, soak fully ripe berries in clean water for about a week, rub off the skins, wash and sun-dry. For glossy black pepper, dip green berries in boiling water for a minute before drying.
    - Black pepper vines start yielding in the third year after planting, reach full yield in about seven or eight years and go on for 20 years or more. Bush pepper bears within the first year.
  yield: A mature black pepper vine gives about 1–3 kg of dry pepper a year.
  pests:
    - The main pests of black pepper are pollu beetle, scale, mealybugs and nematodes.
    - For pollu beetle in black pepper, which hollows and blackens berries, thin the shade and spray neem on the spikes as berries form, following the label. Neem oil also checks scale and leaf gall thrips.
    - For root mealybug in black pepper, which yellows the vine and comes with ants, destroy the ant nests and drench the base with Lecanicillium or imidacloprid, following the label.
    - Sucking pests of black pepper are scale, mealybugs and leaf-rolling thrips. Cut off badly infested shoots and spray neem oil, or dimethoate after harvest, following the label. Check yellowing vines for mealybugs on the roots.
  diseases:
    - The main diseases of black pepper are foot rot (quick wilt), slow decline and anthracnose.
    - For slow decline (slow wilt) in black pepper, remove vines past saving, use nematode-free cuttings, and apply neem cake with Pochonia and Trichoderma before and after the monsoon, following the label.
    - For disease control in black pepper, drain the garden, lop shade before the rains and apply Trichoderma. Spray Bordeaux mixture twice in the monsoon against foot rot and anthracnose, following the label. Uproot vines with small, crinkled, virus-stunted leaves.
    - Leaf spot or pollu disease of black pepper makes brown spots with yellow haloes and hollow berries. Thin the shade and spray Bordeaux mixture before and during the monsoon, following the label. Black spots with fringed edges are quick wilt, which also needs a soil drench.
  toxicity: Black pepper is safe for people in food amounts.
  propagation:
    - Propagate black pepper from cuttings of runner shoots with two or three nodes.
    - {text: "To raise black pepper plants in India, cut runner shoots of healthy, high-yielding vines into two- or three-node pieces in February–March. Root them in shaded bags of solarised soil with Trichoderma, and plant out in June.", conditions: [South Asia]}
  storage: Dry black pepper to about 10–11% moisture and keep it whole in airtight containers.
  companions: Black pepper is trained up areca, coconut, silver oak or Erythrina, often in coffee gardens.
  weeds: Weed black pepper by hand and mulch it, as digging near the vine lets in foot rot.
  pollination: Black pepper is mainly self-pollinating.
  symptoms:
    - Black pepper vines that drop their leaves and die within weeks in the monsoon have quick wilt. Gradual yellowing over seasons is slow decline from nematodes or root mealybugs. Improve drainage, apply neem cake with Trichoderma and Pochonia, and replace badly affected vines.
    - Spike shedding in black pepper comes from late or broken rains, heavy shade, anthracnose (fungal pollu) or hunger. Irrigate in the pre-monsoon weeks, lop shade trees, manure on time and spray Bordeaux mixture, following the label.
    - A pepper vine that grows well but bears little is usually over-shaded, or was raised from hanging shoots or seed. Lop the support trees before the rains, give potash, and replant with runner cuttings of a proven variety.
  drought_tolerance: Black pepper is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Black pepper tolerates shade, and is often grown under taller trees.
  temperature: Black pepper needs a hot, humid tropical climate, about 23–32 °C, with 2,000 mm or so of rain, light shade and a tree or post to climb. Karnataka and Kerala grow most of India's crop.
  reproduction: Black pepper is reproduced from stem cuttings on farms. In the wild, birds eat the ripe red berries and disperse the seeds; dried peppercorns from a shop will not sprout.
