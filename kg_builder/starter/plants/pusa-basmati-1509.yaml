name: pusa basmati 1509
kind: crop
category: cereal
aliases: [pb 1509, pusa 1509, basmati 1509, paddy 1509]
facts:
  description: {text: "Pusa Basmati 1509 is an early, semi-dwarf basmati with extra-long grain. The variety matures in 115–120 days from sowing, resists lodging and yields about 16–22 quintals per acre.", conditions: [South Asia]}
  planting_time: {text: "In Punjab and Haryana, sow the Pusa Basmati 1509 nursery in the second half of June and transplant in the second half of July, with seedlings no older than 25 days. Earlier planting ripens the grain in heat and spoils its quality.", conditions: [South Asia]}
  fertilizer: {text: "Give Pusa Basmati 1509 about 55 kg urea per acre, half at three weeks and half at six weeks after transplanting, with phosphorus and zinc at puddling if the soil is short of them.", conditions: [South Asia]}
  diseases: {text: "Pusa Basmati 1509 often gets foot rot (jhanda rog), with tall, pale plants that die. Treat seed and seedling roots with Trichoderma or a labelled fungicide, following the label, pull seedlings from a wet nursery and remove sick plants.", conditions: [South Asia]}
relations:
  is_a: [basmati rice]
