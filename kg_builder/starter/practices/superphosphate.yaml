name: superphosphate
kind: input
category: fertilizer
aliases: [single super phosphate, single superphosphate, super phosphate, SSP, triple superphosphate, TSP]
facts:
  description: Single superphosphate has 16–20% phosphate and about 11% sulphur, and triple superphosphate has about 46% phosphate.
  uses: Superphosphate supplies phosphorus, and the sulphur in the single form suits oilseeds and pulses.
  fertilizer:
    - Work single superphosphate into the root zone at sowing, typically 250–375 kg per hectare; go by a soil test.
    - Three bags of single superphosphate and a little under half a bag of urea replace one bag of DAP.
  ph: Superphosphate works best at a soil pH of 6–7.
relations:
  is_a: [fertilizer]
