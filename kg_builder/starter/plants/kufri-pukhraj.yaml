name: kufri pukhraj
kind: crop
category: root
facts:
  description: {text: "Kufri Pukhraj is an early, yellow-fleshed table potato of the north Indian plains. The variety is ready in 70–90 days and yields 35–40 tonnes per hectare, but stores only moderately well.", conditions: [South Asia]}
relations:
  is_a: [potato]
