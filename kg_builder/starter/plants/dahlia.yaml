name: dahlia
kind: plant
category: flower
scientific_name: Dahlia
aliases: [dalia, 大丽花]
facts:
  description:
    - Dahlias are tender, tuberous perennials from Mexico with bold flowers.
    - The dahlia is the national flower of Mexico and is named after the Swedish botanist Anders Dahl. Dahlias come in almost every colour except true blue.
  family: Asteraceae
  flowering:
    - Dahlias flower from midsummer until frost.
    - Dahlias flower about 8–12 weeks after planting, and a visible bud takes roughly two to three weeks to open. Round buds are new, and pointed ones are spent.
    - A dahlia that does not flower needs more sun, water or time, or has had too much nitrogen. Give tomato feed every two weeks. Plants often pause in great heat, and bloom best in early autumn.
  planting_method:
    - Plant dahlia tubers with the eye upward, put in a stake, and water little until shoots appear.
    - To grow dahlias, plant tubers after the last frost in full sun, lying on their side about 10–15 cm (4–6 in) deep with the eye or old stem pointing up. Stake them, water little until shoots show, then water and feed regularly, and deadhead.
  propagation:
    - Divide dahlia tubers so that each has an eye, or root basal cuttings in spring.
    - A dahlia tuber grows only if it has a piece of the crown, where it joined the old stem, with an eye. Loose tubers with broken necks will not sprout. Lay doubtful ones in damp mix in the warm for three or four weeks, and plant those that bud. Soft, hollow ones are dead.
    - Dahlias grow easily from seed and flower in the first year, though each plant differs. Sow indoors 4–6 weeks before the last frost. Seedlings make tubers that you can keep.
  planting_time: Plant dahlias after the last frost, once the soil is about 15 °C.
  sowing_depth: 10–15 cm for tubers
  plant_spacing: 45–90 cm
  optimal_ph: 6–7
  optimal_temperature: 15–25 °C
  hardiness_zone: 8–10
  height: 0.3–1.8 m
  light: Dahlias need six to eight hours of sun.
  water: Water growing dahlias deeply two or three times a week in hot weather.
  soil: Dahlias need rich, well-drained soil.
  frost_tolerance:
    - Frost blackens dahlia tops, and the tubers die if they freeze.
    - Dahlia is frost tender above ground, though the tubers often survive if the soil does not freeze.
  fertilizer: Feed dahlias a low-nitrogen, high-potash fertiliser every few weeks.
  pruning:
    - Pinch out dahlia tips at about 30 cm and deadhead often.
    - Pinch out a dahlia's main tip at about 30 cm (12 in), above three or four pairs of leaves, for a bushier plant with more flowers, in pots too. A shoot that is eaten, frosted or snapped regrows from lower buds or from the tuber.
  storage:
    - Lift dahlia tubers after the first frost and store them in barely moist compost or vermiculite at 4–10 °C.
    - To overwinter dahlias, cut them down after the first frost, lift and dry the tubers, and store them in barely damp vermiculite or shavings at 4–10 °C (40–50 °F). In zone 8 and warmer they can stay in well-drained ground under mulch. The top dying in winter is normal.
  pests:
    - Slugs, earwigs, aphids and spider mites attack dahlias.
    - Dahlia leaves and shoots are mostly eaten by slugs, snails and earwigs, all at night. Check by torchlight, use iron phosphate pellets following the label, and trap earwigs in straw-filled pots. Starting tubers in pots gets them past the worst.
  diseases:
    - Dahlias get powdery mildew, viruses and tuber rot.
    - White mildew on dahlias can be checked by removing affected leaves, spacing plants, watering evenly and using sulphur or potassium bicarbonate, following the label. Pale spots that turn brown and drop out as holes are dahlia smut; remove those leaves and use a new site next year.
  toxicity: Dahlias can mildly upset the stomachs of dogs and cats.
  container:
    - Compact dahlias do well in pots at least 30–40 cm wide.
    - To grow a dahlia in a pot, use one tuber in a container at least 30–40 cm (12–16 in) wide, and stake it at planting. Once it is in full leaf, water daily in heat and feed every week or two.
  origin: Dahlia comes from the highlands of Mexico and Central America.
  uses: Dahlia is grown for summer and autumn flowers, in borders and for cutting.
  varieties: Well-known kinds of dahlia include decorative, cactus, pompon, ball and single dahlias.
  lifespan: Dahlia is a tender perennial that regrows from tubers kept free of frost.
  symptoms:
    - "Dahlia tubers take two to five weeks to sprout, longer in cold soil. If nothing shows, uncover one gently: a firm tuber needs more time or is being grazed by slugs, and a mushy one has rotted from too much water."
    - Yellow lower leaves on a dahlia usually mean wet soil, hunger or spider mites. Wilting in wet soil is tuber rot. Stunted plants with yellow streaks or rings have a virus and should be discarded.
  reproduction: Dahlias reproduce by tuberous roots, which give identical plants, and by seed after bees pollinate them, which gives new colours and forms.
