name: kale
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. sabellica
synonyms: [Brassica oleracea var. acephala]
aliases: [borecole, curly kale, cavolo nero, col rizada, 羽衣甘蓝]
facts:
  description: Kale is a hardy, leafy cabbage that forms no head.
  optimal_rainfall: {text: 450–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–22 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–30 °C, credit: FAO EcoCrop}
  plant_spacing: 30–50 cm
  row_spacing: 45–75 cm
  time_to_harvest: 50–75 days, or about 30 for baby leaves
  height: 0.4–1 m
  uses:
    - Kale leaves are eaten raw or cooked.
    - Ornamental kale is edible but tough and bitter. Do not eat plants bought as bedding, which may have been treated with pesticides not meant for food.
    - Kale has about 35–50 calories per 100 g and is very rich in vitamins K and C, with vitamin A and calcium.
  varieties: Well-known kales include Lacinato, Red Russian, Winterbor and Dwarf Green Curled.
  planting_method:
    - Sow kale directly, or transplant it at four to six weeks old.
    - To grow kale, sow in spring or midsummer and plant 45 cm (18 in) apart in firm, rich soil, under insect mesh. Water regularly, and pick the lower leaves while leaving the top bud. It is very hardy and sweeter after frost.
  planting_time: Sow kale in early spring, or about three months before the first autumn frost.
  light: Kale likes full sun but crops in part shade.
  frost_tolerance:
    - Kale stands about -10 °C or colder, and frost sweetens it.
    - Established kale survives snow and about -12 °C (10 °F) or colder, and curly and Russian kinds are hardier than lacinato. It droops when frozen and recovers on thawing.
  harvest:
    - Pick the lower kale leaves when hand-sized and leave the top to keep growing.
    - Harvest kale by snapping off the lowest leaves when hand-sized or larger, leaving at least five or six at the top. Picked leaves do not regrow, but the crown keeps making new ones.
  storage: Kale keeps about a week in a fridge and freezes well.
  lifespan:
    - Kale is a biennial that flowers in its second spring; the flower shoots are edible.
    - "Kale is a biennial: it crops through one summer and winter, then flowers and dies. Replant every year, or grow a perennial kale from cuttings."
  container:
    - Grow one kale plant in a pot of 10–20 litres.
    - Grow one kale plant in a pot 30 cm wide and deep, or several for baby leaves. Water regularly, feed every two or three weeks and net against butterflies.
  toxicity:
    - Kale is safe for people, but large amounts upset dogs and can cause bloat and anaemia in cattle and sheep.
    - Kale with aphids is safe to eat. Soak the leaves in salted water for ten minutes, rub and rinse. Discard only leaves that are thickly coated or mouldy.
  origin: Kale comes from the eastern Mediterranean and Asia Minor.
  crop_yield: 10–25 t/ha
  symptoms:
    - Kale sending up a tall stalk with buds and yellow flowers is bolting, which is normal after winter. Nipping off the flowers only delays it a few weeks. Eat the bud shoots like broccoli, use the remaining leaves and sow new plants.
    - Kale seedlings that stall for weeks are usually cold, crowded, short of light or out of food. Thin them, give full sun and a half-strength feed weekly, and avoid soggy soil. They speed up once they have several true leaves.
    - Bumps on kale leaves are usually harmless oedema from wet soil, or small leafy outgrowths natural to some varieties. Grey waxy clusters that rub off are cabbage aphids, and yellow ones are butterfly eggs; wash or wipe those away.
    - New shoots at the base or along the stalk of kale are normal side growth, common after cutting or winter. Leave them for a crop of small, tender leaves. On a second-year plant they will soon flower.
    - Yellow lower leaves on kale are normal ageing, so pull them off. If the whole plant is pale or purplish, feed with nitrogen and check for soggy soil or aphids. The grey waxy bloom on the leaves is natural.
    - Leggy kale seedlings can be replanted with the stem buried up to the lowest leaves. Give them stronger light and cooler air. A tall bare trunk on an old plant is normal; stake it.
    - When something is wrong with kale, holes mean caterpillars, curled grey patches mean aphids, yellow V shapes mean black rot, and white powder means mildew. Strip the bad leaves and feed; it regrows from the top.
  pests:
    - "Clouds of whiteflies on kale are mostly a nuisance: remove old lower leaves and hose the undersides, or use insecticidal soap, following the label. Ladybird, lacewing and hoverfly larvae among them are eating the pests, so spare them."
    - Holes in kale are usually from green cabbage caterpillars, or flea beetles if tiny; pigeons strip leaves to the ribs. Pick off caterpillars and eggs, net the plants, and use Bt, following the label. Holed leaves are fine to eat after washing.
  companions: Kale and bok choy are poor partners for blueberries, as they like near-neutral soil and would disturb the shallow roots. They may manage at the edge of a bed with a pH near 6, but do better in their own pots.
  spacing: Thin kale to one plant every 30–45 cm for full-sized leaves, or 5–10 cm for baby leaves. Spare seedlings transplant easily.
  fertilizer: Kale typically gets 100–160 kg N, 50–80 kg P2O5 and 60–100 kg K2O per hectare; go by a soil test.
  seed_rate: 0.3–0.5 kg/ha when transplanted
  shade_tolerance: Kale tolerates part shade, and crops with about four hours of sun a day.
relations:
  is_a: [brassica]
