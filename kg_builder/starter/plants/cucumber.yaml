name: cucumber
kind: crop
category: vegetable
scientific_name: Cucumis sativus
aliases: [kheera, khira, cuke, gherkin, खीरा, pepino, 黄瓜]
facts:
  description: Cucumber is a tender annual vine grown for its crisp, watery fruit.
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.7, credit: FAO EcoCrop}
  sowing_depth: 1.5–2.5 cm
  seed_rate: 1.5–3 kg/ha
  germination_time: 3–10 days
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
  uses: Cucumbers are eaten raw or pickled.
  varieties:
    - Cucumbers come in slicing, pickling and seedless greenhouse types; Marketmore, Poinsett and Pusa Uday are well known.
    - {text: "Cucumber varieties in India include Pusa Uday, Pusa Barkha, Japanese Long Green, Poinsette, Punjab Naveen and Swarna Ageti. In a polyhouse use seedless kinds that set without bees, such as Pusa Seedless Cucumber 6.", conditions: [South Asia]}
  planting_method: Sow cucumbers directly in warm soil, or transplant them gently at three weeks old, and train them up a trellis.
  planting_time: Sow cucumbers about two weeks after the last frost, in soil above 18 °C; in India, sow in spring or with the monsoon.
  water: Give cucumbers 25–50 mm of water a week at the base, as drought makes the fruit bitter.
  optimal_rainfall: {text: 1000–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4300 mm, credit: FAO EcoCrop}
  fertilizer:
    - Give cucumbers compost at planting and a balanced liquid feed every two weeks from flowering.
    - Field cucumbers typically get 80–120 kg N, 50 kg P2O5 and 50–80 kg K2O per hectare; go by a soil test.
  pruning: On trellised cucumbers, remove side shoots from the lowest 40–50 cm and pinch the tip at the top of the support.
  harvest: Cut slicing cucumbers at 15–20 cm and pickling kinds at 5–10 cm, every day or two, before they yellow.
  storage: Cucumbers keep 10–14 days at 10–12 °C and only a few days in a cold fridge.
  pollination: Most outdoor cucumbers need bees, and male flowers come first; seedless greenhouse kinds fruit without pollination.
  toxicity: Cucumbers are safe for people and pets, but discard any fruit that is intensely bitter.
  lifespan: Cucumber is an annual.
  container: Grow one cucumber plant in a pot of about 20 litres with a trellis.
  light: Cucumber needs full sun, six to eight hours a day.
  soil: Cucumber grows best in warm, loose, well-drained loam rich in compost.
  propagation: Propagate cucumber from seed.
  companions: Beans, maize, radish and dill are traditional companions for cucumber; leave two to three years between cucurbit crops.
  symptoms: Flower drop in cucumber is normal for male flowers, which fall after a day. Female flowers and immature fruit fall from poor pollination, heat, uneven water or excess nitrogen. Irrigate lightly and often, avoid spraying while bees work, hand-pollinate in the morning and check for fruit fly.
  pests: To control sucking pests on cucumber, watermelon and muskmelon (aphids, whitefly, thrips and mites), use silver mulch and sticky traps and spray neem oil under the leaves. If needed, use thiamethoxam before flowering or spiromesifen for mites and whitefly, in the evening and following the label.
  diseases: For disease control in a cucumber field, trellis the vines, rotate and remove spotted leaves. Spray mancozeb or cymoxanil-mancozeb for downy mildew and anthracnose, and azoxystrobin or hexaconazole for powdery mildew, following the label. Uproot vines with mosaic or wilt.
relations:
  is_a: [cucurbit]
  companion_of: [dill, nasturtium, radish]
