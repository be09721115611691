name: js 335
kind: crop
category: oilseed
facts:
  description: {text: "JS 335 is a purple-flowered, yellow-seeded soybean variety of central India that matures in 95–100 days and yields 25–30 quintals per hectare under good care. The seed germinates well and the pods resist shattering, but yellow mosaic attacks it.", conditions: [South Asia]}
  planting_time: {text: "In central India, sow JS 335 soybean from mid-June to early July, after about 100 mm of rain, using 65–75 kg of treated seed per hectare in rows 45 cm apart.", conditions: [South Asia]}
  diseases: {text: "JS 335 soybean is now prone to yellow mosaic and root rots. Treat the seed, control whitefly early and, where these recur, change to a newer variety such as JS 20-69 or JS 20-98.", conditions: [South Asia]}
relations:
  is_a: [soybean]
