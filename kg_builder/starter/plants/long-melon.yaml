name: long melon
kind: crop
category: vegetable
aliases: [kakri, snake cucumber]
facts:
  description: Long melon (kakri) is a slender, pale green melon eaten raw like cucumber.
  planting_method: {text: "To grow kakri in north India, sow about 2.5 kg/ha in February–March on both sides of 2–2.5 m beds, 60 cm apart. Arka Sheetal and Punjab Long Melon 1 are good varieties. Water every five days and pick tender fruit from about 60 days.", conditions: [South Asia]}
relations:
  is_a: [melon]
