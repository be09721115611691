name: gerbera
kind: plant
category: flower
scientific_name: Gerbera jamesonii
aliases: [gerbera daisy, gerber daisy, barberton daisy, जरबेरा]
facts:
  description:
    - Gerbera is a tender perennial with large, bright daisy flowers, grown in pots and for cutting.
    - A gerbera bloom is a head of hundreds of tiny florets, like a sunflower. Gerbera is also called the Transvaal or Barberton daisy, and is named after the German botanist Traugott Gerber.
  family: Asteraceae
  planting_method:
    - Plant gerberas with the crown just above the soil, as a buried crown rots.
    - To grow gerbera for cut flowers, plant tissue-culture plants 30 cm apart on disinfected, free-draining beds 45 cm high in a polyhouse, keeping the crown 1–2 cm above the soil. Feed daily by drip, remove old leaves and take off buds for two months. Picking starts at three months and lasts two to three years.
  plant_spacing: 30–40 cm
  optimal_ph: 5.5–6.5
  height: 0.25–0.6 m
  light: Gerberas like morning sun, with afternoon shade in hot weather.
  water: Water gerberas at the base when the top 2–3 cm of soil is dry.
  frost_tolerance: Gerberas are damaged by frost, so bring them indoors for winter in cold areas.
  pests:
    - Gerberas get whitefly, thrips, leaf miners and mites.
    - For pest control in polyhouse gerbera, remove old leaves and use yellow and blue traps. Rotate abamectin for mites and leaf miner, spinosad for thrips and spiromesifen for whitefly, following the label.
  toxicity: Gerberas are not toxic to dogs or cats.
  origin: Gerbera comes from South Africa.
  uses: Gerbera is grown for cut flowers, pots and bedding.
  varieties:
    - Well-known kinds of gerbera include the Garvinea garden series and the Festival and Revolution pot series.
    - {text: "Polyhouse gerberas in India are mostly tissue-culture hybrids, such as Dana Ellen (yellow), Rosalin (pink), Goliath (orange), Stanza (red) and Balance (white). Arka Ashwa and Arka Nesara suit open fields.", conditions: [South Asia]}
  planting_time: Plant gerbera outdoors in spring, once frost has passed.
  soil: Gerbera grows best in loose, rich, very well-drained soil.
  fertilizer:
    - Feed gerbera every two to four weeks while it grows, with a balanced liquid fertiliser.
    - Feed polyhouse gerbera by drip with a balanced fertiliser such as 19:19:19 for the first three months, then a high-potash mix once it flowers. Supply calcium, magnesium and iron separately, and keep soil pH at 5.5–6.5.
  lifespan: Gerbera is a tender perennial that is usually grown as an annual.
  diseases:
    - The main diseases of gerbera are crown rot, powdery mildew and grey mould.
    - For crown rot in polyhouse gerbera, remove collapsed plants, keep crowns above the soil and water less; drench with metalaxyl or copper oxychloride. For powdery mildew, ventilate and spray hexaconazole or azoxystrobin, following the label.
  propagation: Propagate gerbera by division or from fresh seed.
  pruning: Remove gerbera's spent flower stalks and old leaves at the base.
  symptoms: Drying of gerbera flowers usually comes from thrips or mites in the buds, grey mould in damp air, heat, or crown rot if the whole plant wilts. Remove affected blooms, shade and ventilate, and water evenly without wetting the crown. Use spinosad for thrips, abamectin for mites or a metalaxyl drench for rot, following the label.
  harvest: Pick gerbera when the outer two rows of disc florets have opened, by bending and pulling the stalk from its base. Stand it in clean water at once. A plant gives about 30–45 blooms a year.
  container: A potted gerbera daisy likes morning sun, cool conditions and water at the edge of the pot when the top is dry. Plants wilt in hot sun and rot if the crown is wet. Remove spent stalks and feed; pauses between flushes are normal.
