name: js 9305
kind: crop
category: oilseed
facts:
  description: {text: "JS 93-05 is an early, narrow-leaved soybean of central India that matures in 90–95 days and yields about 20–25 quintals per hectare.", conditions: [South Asia]}
relations:
  is_a: [soybean]
