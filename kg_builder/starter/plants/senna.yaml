name: senna
kind: crop
category: herb
scientific_name: Senna alexandrina
aliases: [sonamukhi, tinnevelly senna]
facts:
  description: Senna is a drought-hardy legume shrub whose leaves and pods are sold as a laxative.
  planting_method: To grow senna, sow 15–25 kg/ha of scarified seed at 45 × 30 cm on light, drained land. Strip leaves and pods at about 60–90 days and twice more at monthly intervals, and dry them in shade.
  uses: Senna's dried leaves and pods are used as a laxative. Most is grown in India and Sudan.
  pests: For leaf-eating caterpillars and pod borer in senna, hand-pick them and spray neem or Bt, following the label. Buyers test for pesticide residues.
  drought_tolerance: Senna is drought tolerant once established, but yields more with water in long dry spells.
