name: biopesticide
kind: input
category: treatment
aliases: [botanical pesticide, organic pesticide]
facts:
  description: Biopesticides are pest controls made from microbes or plants. Most are allowed in organic farming, act slowly and work best on young pests.
  uses: The main biopesticides for organic farming are neem for sucking pests and young larvae, Bt and NPV for caterpillars, Beauveria and Metarhizium for hoppers, beetles and grubs, and Trichoderma and Pseudomonas for soil and seed diseases. Buy fresh stock, keep it cool and apply it in the evening, following the label.
