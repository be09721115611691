name: white ponni
kind: crop
category: cereal
aliases: [ponni, vellai ponni, improved white ponni]
facts:
  description: {text: "Improved White Ponni is a tall, fine-grained Tamil Nadu paddy of 135–140 days, grown in samba. The variety lodges easily, so it needs only about half the usual nitrogen.", conditions: [South Asia]}
relations:
  is_a: [rice]
