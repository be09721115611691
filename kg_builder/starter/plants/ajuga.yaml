name: ajuga
kind: plant
category: herbaceous
scientific_name: Ajuga reptans
aliases: [bugleweed]
facts:
  description: Ajuga is a fast, low ground cover with blue spring spikes, for part shade. Patches die from crown rot in wet, crowded, humid places, so thin it. Edge it to keep it out of lawns.
