name: mtu 7029
kind: crop
category: cereal
aliases: [swarna paddy, swarna rice]
facts:
  description: {text: MTU 7029 (Swarna) is a semi-dwarf lowland paddy of 145–150 days that yields 5–6 tonnes per hectare on modest nitrogen. Sow the nursery by mid-June and watch for sheath blight., conditions: [South Asia]}
relations:
  is_a: [rice]
