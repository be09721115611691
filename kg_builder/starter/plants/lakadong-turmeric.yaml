name: lakadong turmeric
kind: crop
category: spice
aliases: [lakadong]
facts:
  description: {text: Lakadong is a turmeric of Meghalaya's Jaintia Hills with about 7% curcumin or more. Plant it in April–May on manured raised beds and lift it in December–January., conditions: [South Asia]}
relations:
  is_a: [turmeric]
