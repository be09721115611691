name: glory lily
kind: crop
category: herb
scientific_name: Gloriosa superba
aliases: [gloriosa, glory lilly, kanvali, kalihari, senganthal]
facts:
  description: Glory lily is a tuberous climber grown for its seed, a source of the drug colchicine.
  toxicity: All parts of glory lily, especially tubers and seed, can kill people and animals. Wear gloves, store them away from food and get emergency help at once if any is eaten.
  planting_method: {text: "To grow glory lily in Tamil Nadu, plant about 2,000 kg/ha of 50–60 g tubers in June–July in drained red soil, and train the vines on a wire trellis. Hand-pollinate each morning and pick the pods at 160–180 days.", conditions: [South Asia]}
  fertilizer: Glory lily needs about 120 kg N, 50 kg P2O5 and 75 kg K2O per hectare with compost. Half the nitrogen and all the rest go in at planting. Top-dress the remainder at about 30 and 60 days, so at day 40 apply about 65 kg/ha of urea if the first split was missed.
  diseases:
    - To control rhizome (tuber) rot in glory lily, drain the field, remove rotted plants and drench around them with carbendazim or copper oxychloride, following the label. Plant only unbruised tubers, dipped in Trichoderma or Pseudomonas, with neem cake.
    - For leaf blight in glory lily, remove spotted leaves and spray mancozeb or chlorothalonil in wet weather, following the label.
  pests: For caterpillars on glory lily, which can strip the growing tips, hand-pick them and spray Bt or neem early, following the label. A vine that loses its tip flowers poorly.
  yield: Glory lily gives about 200–500 kg/ha of dry seed a year. Hand-pollinating the open flowers each morning greatly increases pod set.
