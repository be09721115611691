name: bpt 5204
kind: crop
category: cereal
aliases: [samba mahsuri, andhra ponni]
facts:
  description: {text: "BPT 5204 (Samba Mahsuri) is a fine-grained paddy of 145–150 days, yielding 5–6 tonnes per hectare. The variety readily catches blast, bacterial blight and planthoppers, so treat the seed and avoid excess urea.", conditions: [South Asia]}
relations:
  is_a: [rice]
