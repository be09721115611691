name: manganese sulphate
kind: input
category: fertilizer
aliases: [mnso4]
facts:
  description: Manganese sulphate has about 30% manganese and corrects the deficiency that affects wheat, barley and berseem on sandy soil after paddy.
  fertilizer: Spray manganese sulphate at 500 g in 100 litres of water on sunny days. In wheat, the best time to start is two to four days before the first irrigation, followed by two or three sprays a week apart.
