name: brassica
kind: crop
category: vegetable
scientific_name: Brassica
aliases: [cole crop, crucifer, cabbage family, cruciferous vegetable]
facts:
  description:
    - Brassicas are cool-season crops of the cabbage family, grown for leaves, heads, stems or roots.
    - Young broccoli, cauliflower, cabbage and collard plants are very hard to tell apart. Broccoli tends to have lobed, blue-green leaves, cauliflower longer smooth ones, collards and cabbage rounder ones, and kale frilled ones. They need the same care, so plant 45–60 cm apart and wait.
  family: Brassicaceae
  sowing_depth: 0.5–1.5 cm
  germination_time: 4–10 days
  germination_temperature: 10–30 °C
  optimal_ph: 6–7.5
  optimal_temperature: 15–21 °C
  varieties: Brassicas include cabbage, cauliflower, broccoli, Brussels sprouts, kale, collards, kohlrabi, bok choy, turnip and rutabaga.
  planting_method: Transplant heading brassicas firmly at four to six weeks old, and sow root and salad kinds directly.
  planting_time: Time brassicas to mature in cool weather, by planting in early spring, late summer or rabi.
  light: Brassicas grow best with six or more hours of sun.
  water: Give brassicas a steady 25–40 mm of water a week.
  soil: Brassicas like fertile, moist, well-drained soil, limed if it is acid.
  frost_tolerance: Established brassicas stand light frost.
  fertilizer: Give brassicas compost before planting, and top-dress leafy and heading kinds with nitrogen three to four weeks later.
  companions:
    - Dill, onions and nasturtium are traditional companions for brassicas; leave three years between brassica crops.
    - Rotate cabbage, broccoli, kale, sprouts, turnips and radishes as one family, leaving three years before they return to a bed. They do well after peas or beans, in firm soil limed to about pH 7.
  pests: The main pests of brassicas are diamondback moth, cabbage caterpillars, aphids, flea beetles, root fly, slugs and pigeons.
  diseases: The main diseases of brassicas are clubroot, black rot, downy mildew, alternaria leaf spot and damping off.
  weeds: Hoe brassicas shallowly for the first six weeks, then mulch them.
  pollination: Brassicas need insect pollination only if you want seed.
  propagation: Propagate brassica from seed.
  uses: Brassicas are grown for their leaves, heads, stems or roots.
  origin: Brassicas come from Europe, the Mediterranean and Asia.
  symptoms:
    - Broccoli, Brussels sprout and cabbage seedlings with cupped leaves and dried-up seed leaves indoors are usually too warm, too near the lamp, unevenly watered or hungry. Seed leaves die naturally. Grow them at 13–18 °C (55–65 °F), feed weakly and get them outside early.
    - Purple or red leaves on cabbage, broccoli and kale plants are usually caused by cold or hunger and fade with warmth and a feed. If the plant also wilts in sun, check the roots for maggots or clubroot.
    - Small yellow flowers on a tall stalk mean that a brassica such as kale, cabbage, bok choy or turnip has bolted. It will not go back to leaf. The buds, flowers and young leaves are all edible.
  toxicity: Cabbage, kale, rape and turnips are good feed in moderation, but as most of the diet they cause bloat, anaemia and goitre in cattle, sheep and goats, and taint milk. Introduce them slowly, with hay.
  transplanting: Plant brassica seedlings at four or five true leaves, down to their lowest leaves, and firm them in hard. Water well and net at once. Hardened plants can go out two to four weeks before the last frost.
relations:
  companion_of: [dill, onion, nasturtium]
