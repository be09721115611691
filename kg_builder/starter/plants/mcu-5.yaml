name: mcu 5
kind: crop
category: fibre
facts:
  description: {text: "MCU 5 is an extra-long-staple cotton variety of Tamil Nadu for irrigated land, taking about 165 days.", conditions: [South Asia]}
  spacing: {text: The spacing for MCU 5 cotton is 75 cm between ridges and 30 cm between plants. Thin to one plant per hill at about 15 days., conditions: [South Asia]}
  planting_time: {text: "In Tamil Nadu, sow MCU 5 cotton in August–September for the winter irrigated crop, or February–March for the summer one.", conditions: [South Asia]}
relations:
  is_a: [cotton]
