name: ajuga
kind: plant
category: herbaceous
scientific_name: Ajuga reptans
aliases: [bugleweed]
facts:
  description: Ajuga is a fast, low ground cover with blue spring spikes, for part shade. Patches die from crown rot in wet, crowded, humid places, so thin it. Edge it to keep it out of lawns.
  symptoms: Patches of ajuga that suddenly wilt and die in warm, wet weather have crown rot. Dig them out with the surrounding soil, thin the rest and water less. Edge the bed to keep runners out of the lawn.
  shade_tolerance: Ajuga tolerates shade, and suits a spot that gets only a few hours of sun.
