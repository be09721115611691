name: marigold
kind: plant
category: flower
scientific_name: Tagetes
synonyms: [Tagetes erecta, Tagetes patula]
aliases: [african marigold, french marigold, genda, gainda, गेंदा, cempasúchil, 万寿菊, merigold]
facts:
  description:
    - Marigolds are easy, strong-smelling annuals from Mexico with yellow or orange flowers.
    - Marigolds are used in India for weddings, temples and Diwali garlands, and in Mexico for the Day of the Dead. The petals' yellow pigment, lutein, is fed to hens to colour egg yolks.
  family: Asteraceae
  flowering: Marigolds flower from about eight to ten weeks after sowing until frost.
  uses: Marigolds are grown for bedding, garlands and pigment, and a dense crop suppresses some root-knot nematodes.
  varieties:
    - African marigolds such as Pusa Narangi Gainda are tall and large-flowered, while French marigolds are compact.
    - {text: "Marigold varieties for field growing in India are the African types Pusa Narangi Gainda, Pusa Basanti Gainda, Pusa Bahar, Arka Agni and Arka Bangara, and the French types Pusa Arpita and Pusa Deep.", conditions: [South Asia]}
  planting_method:
    - Sow marigolds direct, or raise seedlings and plant them out at about four weeks.
    - {text: "To grow marigold as a crop in India, sow 1–1.5 kg/ha in a nursery in June, September or January and transplant after a month at 45 × 30 cm. Pinch at 30–40 days and pick from about 60 days. Pusa Narangi Gainda and Pusa Basanti Gainda are good varieties.", conditions: [South Asia]}
    - To grow marigolds, plant them in full sun after frost, separating those sold in packs and spacing French kinds 20–25 cm (8–10 in) apart. Marigolds transplant easily even in bloom, and keep flowering until frost if deadheaded. Protect them from slugs.
  propagation:
    - Marigolds grow easily from seed saved from dry flower heads.
    - To save marigold seed, pick heads when they are brown and dry, and pull out the slender black-and-white seeds. Sow them shallowly in spring; they sprout within a week and flower in about eight.
    - To save marigold seed, use an open-pollinated variety grown away from others, remove single-flowered plants and collect fully dry heads. Use the seed within a year; hybrids do not come true.
  planting_time:
    - Sow marigolds after the last frost, or in almost any season in the tropics.
    - {text: "In India, sow marigold in mid-June for autumn flowers, mid-September for winter and January–February for summer. For Dussehra or Diwali, transplant about 60–70 days before the festival.", conditions: [South Asia]}
  sowing_depth: 0.5–1 cm
  germination_time: 5–10 days
  plant_spacing: 20–45 cm
  optimal_ph: 6–7.5
  optimal_temperature: 18–30 °C
  height: 0.15–1 m
  light: Marigolds need full sun.
  water: Water marigolds at the base when the topsoil dries.
  soil:
    - Marigolds grow in any well-drained soil.
    - For field preparation for marigold, plough two or three times, mix in about 25 tonnes of farmyard manure per hectare and form ridges 45 cm apart. Transplant month-old seedlings in the evening.
  frost_tolerance: Frost kills marigolds.
  fertilizer:
    - Garden marigolds need little feeding, and excess nitrogen gives leaves instead of flowers.
    - A marigold crop needs about 25 t of farmyard manure and 90:90:75 kg of NPK per hectare. Apply half the nitrogen with all the rest at planting, and the remainder 30–45 days later.
  pruning: Pinch young marigolds to make them bushy, and deadhead often.
  yield:
    - African marigold typically gives 10–20 tonnes of flowers per hectare.
    - African marigold yields about 11–18 t/ha of flowers, and hybrids more. For more and bigger blooms, pinch at 30–40 days, top-dress afterwards, water weekly and pick every three days.
  pests:
    - Slugs, spider mites, thrips and bud caterpillars attack marigolds.
    - For pest control in a marigold crop, remove bored buds and set pheromone traps. Spray Bt or emamectin benzoate for bud caterpillars, spinosad for thrips, and spiromesifen or wettable sulphur for red mites, following the label.
    - Marigolds stripped to stalks overnight have been eaten by slugs or earwigs, and pale, webbed leaves in hot weather mean spider mites. Hand pick at night, and hose mites off.
    - Sucking pests of marigold are red spider mites, thrips and leafhoppers. Remove infested tips and spray neem, or a labelled miticide where there is webbing, following the label.
  diseases:
    - Marigolds get grey mould, leaf spot, powdery mildew and damping off.
    - For leaf spot and flower blight in a marigold crop, remove blackened blooms, avoid overhead watering and spray mancozeb or difenoconazole, following the label.
    - For wilt or collar rot in field marigold, pull out dead plants, drain the beds and drench neighbours with copper oxychloride or Trichoderma, following the label. Plant on ridges in the rains.
  lifespan: Marigolds are annuals, but often self-seed.
  container: Marigolds grow well in pots 20–30 cm wide.
  toxicity: Marigolds can mildly upset the stomachs of dogs and cats, and the sap can irritate skin.
  origin: Marigold comes from Mexico and Central America.
  symptoms:
    - Phosphorus deficiency in marigold shows as stunted plants with dull, purplish older leaves and few, late flowers, often in cold or very acid soil. Work superphosphate or DAP in beside the rows and water. Foliar mono-ammonium phosphate (12:61:0) acts faster.
    - Marigold leaves turn purple from cold nights or a lack of phosphorus, not disease, and green up as the soil warms. Flowers that go black and mushy have grey mould from wet weather, or were frosted; pick them off and water at the base.
  weeds: For weed control in a marigold crop, hoe at about 20 and 40 days after transplanting and earth up to stop plants falling over.
  shade_tolerance: Marigold does not tolerate shade, and grows thin and weak without full sun.
  reproduction: Marigolds reproduce by seed. Each bloom is a head of many tiny florets, pollinated by bees and butterflies, and dries to a bundle of thin, black and white seeds.
