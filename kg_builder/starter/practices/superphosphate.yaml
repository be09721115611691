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
    - Single superphosphate (SSP) has 16% P2O5, about 11% sulphur and much calcium, so it suits mustard, groundnut, soybean and pulses better than DAP. Apply 100–150 kg per acre at sowing, in the furrow or at the last ploughing.
  ph: Superphosphate works best at a soil pH of 6–7.
relations:
  is_a: [fertilizer]
