name: red soil
kind: input
category: soil type
aliases: [laterite soil, lal mitti]
facts:
  description: Red and laterite soils are light, well-drained and often acid, and hold little water, nitrogen or phosphorus.
  uses: Red soil suits groundnut, ragi, millets, pigeon pea, castor and maize. Improve it with manure and tank silt, split the nitrogen, lime it if acid and bund it to hold the rain.
