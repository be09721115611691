name: js 9560
kind: crop
category: oilseed
facts:
  description: {text: "JS 95-60 is a very early, bold-seeded soybean of Madhya Pradesh that matures in 82–88 days and yields about 18–20 quintals per hectare. The plants branch little, so sow in rows 30 cm apart.", conditions: [South Asia]}
relations:
  is_a: [soybean]
