name: NPK fertilizer
kind: input
category: fertilizer
aliases: [NPK, NPK fertiliser, compound fertilizer, complex fertilizer, balanced fertilizer, 10-10-10, 19-19-19, 20-20-20, एनपीके, 复合肥]
facts:
  description:
    - An NPK fertiliser supplies nitrogen, phosphate and potash in the percentages shown by its three numbers.
    - A 15:15:15 mixed fertiliser contains 15% each of nitrogen, phosphate and potash, or 7.5 kg of each in a 50 kg bag. Likewise 18:18:10 contains 18% nitrogen, 18% phosphate and 10% potash.
  uses: In an NPK fertiliser, nitrogen drives leaf growth, phosphorus roots, and potassium fruit quality and hardiness.
  fertilizer:
    - For vegetables, rake in typically 50–100 g of 10-10-10 per m² before planting; go by a soil test.
    - To find the amount of an NPK fertiliser, divide the nutrient needed by its percentage and multiply by 100.
    - Soluble NPK 19-19-19 is used for early growth, 0-52-34 around flowering, and 13-0-45 or 0-0-50 while fruit or grain fills.
    - Soluble NPK is typically sprayed on field crops at 5–10 g per litre in the cool of the day, as a top-up to soil feeding.
    - NPK 12:32:16 and 10:26:26 are granular fertilisers for drilling at sowing, at about 50–75 kg per acre for most field crops, with urea top-dressed later. NPK 20:20:0:13 supplies sulphur but no potash and suits oilseeds.
relations:
  is_a: [fertilizer]
