name: calcium nitrate
kind: input
category: fertilizer
facts:
  description: Calcium nitrate is a soluble fertiliser with about 15% nitrogen and 19% calcium.
  fertilizer: Apply calcium nitrate through drip or as a 0.5% leaf spray, on its own, since it forms a sludge with phosphates and sulphates. For groundnut and other field crops, gypsum is a much cheaper source of calcium.
