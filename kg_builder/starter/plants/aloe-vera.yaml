name: aloe vera
kind: plant
category: houseplant
scientific_name: Aloe vera
synonyms: [Aloe barbadensis]
aliases: [aloe, aloevera, ghritkumari, gwarpatha, katralai, घृतकुमारी, sábila, 芦荟]
facts:
  description:
    - Aloe vera is an Arabian succulent with thick, gel-filled leaves.
    - Aloe vera is a succulent but not a cactus. Aloe survives in deserts by storing water as gel in its waxy leaves and opening its pores only at night.
  family: Asphodelaceae
  uses: Aloe vera gel is used in skin products and cosmetics.
  propagation:
    - Grow aloe vera from rooted offsets, as leaf cuttings usually rot.
    - To divide an aloe, tip it out and pull or cut away the pups, each with some roots. Let the wounds dry for a day or two, pot them singly in dry cactus mix, and wait a week before watering. Repot the parent in a heavy, slightly wider pot.
    - An aloe that has snapped at the base, or been chopped off, will reroot if it has a piece of stem. Let the cut dry for about a week, then stand it in dry, gritty mix. Single aloe leaves almost always rot instead of rooting.
  planting_time: Plant aloe vera in spring or with the monsoon.
  plant_spacing: 45–60 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 6–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 19–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–12
  height: 0.3–0.9 m
  light: Aloe vera likes bright light, but turns brown if moved suddenly into strong sun.
  water: Water aloe vera when the soil is dry, about every two to three weeks and less in winter.
  optimal_rainfall: {text: 1900–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4000 mm, credit: FAO EcoCrop}
  soil: Aloe vera needs sandy, fast-draining soil.
  frost_tolerance:
    - Frost turns aloe vera leaves to mush.
    - Aloe vera is frost tender, so protect it or bring it under cover where winters freeze.
  pruning:
    - Cut dead or damaged aloe vera leaves off at the base.
    - An aloe that is top-heavy, with a long bare stem, can be beheaded. Cut it about 5 cm (2 in) below the leaves, dry it for a week and replant in gritty mix. Give it more light, so that it stays upright.
  harvest:
    - Cut a few outer aloe vera leaves at the base, from about 8–12 months after planting.
    - To harvest aloe, cut a whole outer leaf at its base from a mature plant, taking only two or three at a time. Stand it upright to drain off the yellow sap, which irritates, before using the gel on skin.
  toxicity: Aloe vera is toxic to dogs and cats, and its yellow latex is a harsh laxative for people.
  origin: Aloe vera comes from the Arabian Peninsula.
  planting_method:
    - Plant aloe vera in a wide pot of gritty mix with drainage holes, and wait about a week before watering.
    - To grow aloe vera as a field crop, plant suckers at 60 × 45–60 cm in light, drained soil with 10–15 t/ha of manure. Irrigate only in long dry spells. Cut the outer leaves three times a year from about ten months, for up to five years. Find a buyer first, as leaves spoil quickly.
    - To care for aloe vera, keep it at a bright window in a pot with a hole, in cactus or palm mix with extra perlite. Soak it only when the soil is completely dry, every two to four weeks. New leaves come from the centre, about one a month in good light; cut ones do not regrow.
  lifespan: Aloe vera is an evergreen perennial that lives for many years if kept from frost.
  diseases: For disease management in an aloe vera crop, plant on ridges and water sparingly, since base rot and leaf spots follow wetness. Remove rotting plants and spotted leaves. Spray mancozeb for leaf spot or anthracnose, and drench copper oxychloride or apply Trichoderma for root rot, following the label.
  symptoms:
    - An aloe with soft, mushy, drooping leaves is overwatered. Unpot it, cut away rotten roots and leaves, let it dry for a few days and repot in dry, gritty mix. Wait a week or two before watering. The plant can recover if the centre is firm.
    - Aloe leaves turn brown, red or grey from sudden strong sun, cold or root disturbance, and green up again in bright shade. Thin, curled leaves mean thirst, and flat, floppy ones too little light.
  yield: An aloe vera field gives roughly 20–50 t/ha of fresh leaf a year from the second year, depending on irrigation. Cut three or four outer leaves from each plant at a time and process them the same day.
  drought_tolerance: Aloe vera is drought tolerant, and is harmed more by too much water than by too little.
  reproduction: Aloe vera reproduces mainly by offsets, or pups, that sprout round its base. The tubular flowers are pollinated by birds and bees, but seldom set seed indoors.
  temperature: Aloe vera needs a warm, dry, frost-free climate and sandy, well-drained soil. Aloe is farmed in Mexico, the Dominican Republic, India, China and south Texas.
relations:
  is_a: [succulent]
