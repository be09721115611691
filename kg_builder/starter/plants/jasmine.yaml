name: jasmine
kind: plant
category: climber
scientific_name: Jasminum
aliases: [mogra, chameli, malli, malligai, arabian jasmine, चमेली, jazmín, 茉莉, mullai]
facts:
  description:
    - Jasmines are climbers and shrubs grown for their mostly white, sweetly scented flowers.
    - Jasmine flowers smell strongest at night because they attract night-flying moths, which pollinate them. The white petals show up in the dark.
    - Jasmine is a shrub or climber of the olive family. Arabian jasmine (mogra or sampaguita) is a national flower of the Philippines and Indonesia, and common jasmine that of Pakistan.
  family: Oleaceae
  flowering:
    - Most jasmines flower from spring to autumn, though winter jasmine flowers in the cold months.
    - Jasmine that does not flower needs more sun, less nitrogen or, for the winter-flowering indoor kind, about six weeks of cool nights in autumn. Prune straight after flowering. Crisp leaves indoors come from dry soil and hot, dry air.
  uses: Jasmine is grown for garlands, perfume and scenting tea.
  varieties:
    - Common jasmine stands some frost, while Arabian jasmine (mogra) is tropical.
    - {text: "In Tamil Nadu, mullai (Jasminum auriculatum) varieties are CO 1, with a long flower tube and about 9 t/ha of buds, CO 2, with bolder buds, about 11 t/ha and gall mite resistance, and Parimullai. Ramanathapuram Gundumalli is the main malligai.", conditions: [South Asia]}
  propagation:
    - Jasmine is grown from semi-ripe cuttings or layers.
    - Jasmine is propagated from 15–20 cm semi-hardwood cuttings rooted in sand under shade or mist, or by layering in the rains. Plants are ready for the field in four to five months.
  planting_time: Plant jasmine in spring or during the monsoon.
  plant_spacing: 1.2–2 m
  optimal_ph: 6–7.5
  optimal_temperature: 20–32 °C for tropical kinds
  hardiness_zone: 7–10 for common jasmine, and 9–11 for Arabian jasmine
  height: 1–6 m
  light: Jasmine flowers best with six hours of sun.
  water: Water jasmine when the top few centimetres of soil dry.
  soil: Jasmine likes fertile, well-drained loam.
  fertilizer:
    - Field jasmine typically gets 10 kg manure, 60 g N and 120 g each of P₂O₅ and K₂O per bush a year in two doses; go by a soil test.
    - To increase bud size in jasmine, prune yearly, water regularly and control budworm and mites. Each bush needs 10 kg of manure with 60 g N, 120 g P2O5 and 120 g K2O a year, in two splits. Foliar zinc, magnesium and iron before flowering also help.
    - Each field jasmine bush needs about 10 kg of farmyard manure, 130 g urea, 750 g superphosphate and 200 g muriate of potash a year. Apply half after pruning and half at the start of the rains, and irrigate.
  pruning:
    - Prune garden jasmine just after flowering; field-grown mogra is cut to about 50 cm in early winter.
    - {text: "In Tamil Nadu, prune malligai (Jasminum sambac) to about 50 cm in late November, pitchi in late December and mullai in December–January. Stop watering beforehand, then manure and irrigate.", conditions: [South Asia]}
  harvest: Pick jasmine as full, unopened buds in the early morning.
  pests:
    - Jasmine pests include budworm, blossom midge, spider mites and mealybugs.
    - To control bud worm in jasmine, pick and destroy bored and webbed buds, rake the soil and set a light trap. Spray neem seed kernel extract or Bt, or spinosad or chlorantraniliprole for heavy attacks, after picking and following the label.
    - Jasmine buds that turn violet and dry have blossom midge maggots. Destroy them, prune to let in light, rake the soil and spray thiamethoxam or spinosad, following the label.
    - For gall mite in mullai jasmine, which makes velvety, puckered leaves and buds, prune and burn affected shoots and spray wettable sulphur or propargite, following the label. Parimullai and CO 2 resist it.
    - For leaf webber and whitefly in a jasmine field, clip webbed shoots, hang yellow sticky traps and spray neem oil. Use Bt or emamectin benzoate if caterpillars persist, following the label.
    - Sucking pests of jasmine are mites, thrips and whitefly, worst in hot, dry weather. Remove infested leaves and spray neem; use wettable sulphur for mites or thiamethoxam for insects, following the label.
  diseases:
    - Jasmine gets leaf blight, rust and root rot.
    - For leaf blight or rust in field jasmine, remove affected shoots and spray mancozeb or copper oxychloride during the rains, following the label.
    - For root rot or wilt in jasmine, dig out dead bushes, keep irrigation water from running past them and drench the neighbours with copper oxychloride or Trichoderma, following the label.
  toxicity: True jasmine is not toxic to pets, but Carolina jessamine and night-blooming jasmine (Cestrum) are poisonous.
  origin:
    - Jasmine comes from the warm parts of Asia, with other species in Africa and Australia.
    - Tamil Nadu is the largest jasmine-growing state of India, and Madurai is famous for it. India and Egypt make most of the world's jasmine extract for perfume.
  planting_method:
    - Plant jasmine at the depth it grew in the pot, in soil mixed with compost, and give climbing kinds a support.
    - {text: "To grow jasmine for flowers in south India, plant rooted cuttings 1.25–1.5 m apart in manured pits from June to November. Water weekly, prune once a year and manure after pruning and again in June–July. Pick full-sized, unopened buds at dawn; full yield comes in the third year.", conditions: [South Asia]}
  lifespan: Jasmine is a woody perennial that lives for many years.
  symptoms: Yellow young leaves with green veins in field jasmine mean iron deficiency, common on limy soil; spray ferrous sulphate and add manure. Whole bushes yellowing in patches suggest root rot or nematodes, so drain and apply Trichoderma with neem cake.
  yield: {text: "In south India, malligai jasmine yields about 8–9 t/ha of buds, mostly in March–September. For winter flowers, when prices peak, prune part of the field in August–September, then manure and irrigate.", conditions: [South Asia]}
  weeds: For weed control in jasmine, hoe the basins after pruning and each manuring, and mulch them. Run a power weeder between the rows, and keep herbicide off the green stems.
