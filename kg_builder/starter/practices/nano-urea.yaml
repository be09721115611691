name: nano urea
kind: input
category: fertilizer
aliases: [nano DAP]
facts:
  description: Nano urea and nano DAP are liquid fertilisers sold in small bottles for leaf spraying. A bottle holds only a tiny fraction of the nutrient in a bag.
  uses: Treat nano urea as a supplementary leaf spray at tillering and before flowering, following the label. Independent trials have found lower yields where it replaced half the ordinary urea, so keep the basal dose and test it on a small plot before cutting top dressings.
