name: wood ash
kind: input
category: amendment
aliases: [fireplace ash, wood ashes, राख]
facts:
  description: Wood ash is an alkaline powder rich in calcium, with about 3–7% potash and no nitrogen.
  uses:
    - Wood ash supplies potassium and sweetens acid soil.
    - Ash from untreated wood can go on the garden in a thin dusting, as it adds potash and raises the pH like lime. Keep it away from acid-loving plants, potatoes, seedlings and alkaline soil. Do not use ash from coal, briquettes or painted wood.
  fertilizer: Spread no more than about 50–100 g of cold wood ash per m² a year, and rake it in some weeks before sowing.
  ph: Wood ash raises pH quickly, so keep it off alkaline soil, potatoes and acid lovers such as blueberries.
  storage: Keep wood ash dry in a metal bin, as rain washes out its potash.
  toxicity: Never use ash from coal, briquettes or painted or treated wood, and keep all ash out of your eyes.
