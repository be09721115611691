name: mappillai samba
kind: crop
category: cereal
aliases: [mapillai samba]
facts:
  description: {text: "Mappillai Samba is a tall, traditional red rice of Tamil Nadu that takes about 160 days. Sow it in August, space it widely and use manure in place of urea, which makes it lodge.", conditions: [South Asia]}
relations:
  is_a: [rice]
