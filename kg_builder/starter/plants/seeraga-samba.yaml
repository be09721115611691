name: seeraga samba
kind: crop
category: cereal
aliases: [jeeraga samba]
facts:
  description: {text: "Seeraga Samba is a traditional Tamil Nadu rice with tiny, scented grain, prized for biryani. The plants are tall and low-yielding; grow it in the samba season with manure and little urea.", conditions: [South Asia]}
relations:
  is_a: [rice]
