name: hd 2967
kind: crop
category: cereal
aliases: [wheat 2967]
facts:
  description: {text: "HD 2967 is a bread wheat for timely sown, irrigated land in north India. The variety is about 100 cm tall, takes 145–157 days in the north-west and yields about 21 quintals per acre. Yellow rust now attacks it, so check it from January.", conditions: [South Asia]}
  planting_time: {text: "In north India, sow HD 2967 wheat from 25 October to about 20 November, using 40 kg of seed per acre in rows 20 cm apart. The variety is too long in duration for December sowing.", conditions: [South Asia]}
  fertilizer: {text: "Give HD 2967 wheat about 55 kg DAP per acre at sowing, and 45 kg urea with each of the first two irrigations. Add potash and zinc if a soil test shows a need.", conditions: [South Asia]}
relations:
  is_a: [wheat]
