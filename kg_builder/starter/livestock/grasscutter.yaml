name: grasscutter
kind: livestock
category: small animal
scientific_name: Thryonomys swinderianus
aliases: [cane rat]
facts:
  description: The grasscutter or cane rat is a large rodent farmed for meat in West Africa. Keep one male with about four females in a strong, quiet pen, and feed wilted elephant grass, cane, cassava and maize. Litters of about four are born after five months.
