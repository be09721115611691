name: bok choy
kind: crop
category: vegetable
scientific_name: Brassica rapa subsp. chinensis
synonyms: [Brassica chinensis]
aliases: [pak choi, pak choy, bok choi, pechay, 小白菜]
facts:
  description: Bok choy is a quick Chinese cabbage with crisp stalks and a loose rosette of leaves.
  optimal_rainfall: {text: 800–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–2700 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.3–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–22 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–34 °C, credit: FAO EcoCrop}
  plant_spacing: 15–25 cm
  row_spacing: 30–45 cm
  time_to_harvest: 30–60 days
  height: 0.15–0.5 m
  origin: Bok choy comes from China.
  uses:
    - Bok choy is stir-fried, steamed or added to soup.
    - Bok choy (pak choi) has about 13 calories per 100 g and supplies vitamins A, C and K and well-absorbed calcium. Both stalks and leaves are eaten.
  planting_method:
    - Sow bok choy directly or transplant it young, and keep it moist.
    - To grow bok choy (pak choi), sow in cool weather, thin to 15–20 cm and keep it moist under mesh against flea beetles. Cut baby heads in a month and full ones in six or seven weeks.
  planting_time: Sow bok choy in late summer or mild spring weather, as heat or a cold snap makes it bolt.
  light: Bok choy grows in sun or part shade.
  harvest: Cut bok choy whole at the base or pick outer leaves, before a flower stalk forms.
  container: Bok choy grows well in pots 15–20 cm deep.
  varieties: Well-known kinds of bok choy include white-stemmed Joi Choi, green-stemmed Shanghai and the baby types.
  lifespan: Bok choy is a biennial that is grown as an annual.
  toxicity: Bok choy leaves and stalks are safe to eat, raw or cooked, in normal amounts.
  storage: Bok choy keeps for about a week in a fridge.
  crop_yield: 15–30 t/ha
  symptoms: Bok choy flowers early after a cold spell as a seedling, or in heat, long days or dry soil. Eat it at once, flower stalks included. Late-summer sowings bolt much less.
  propagation: A bok choy base stood in shallow water regrows small leaves within a week. Plant it in soil for one modest picking; it usually flowers soon after.
  pests: Pinholes in bok choy are from flea beetles, and larger holes from slugs or caterpillars. Cover it with mesh from sowing and check at night. The leaves are still edible.
  frost_tolerance: Bok choy stands light frost, but needs cover in a hard freeze.
  drought_tolerance: Bok choy is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Bok choy tolerates part shade, and crops with about four hours of sun a day.
relations:
  is_a: [brassica]
