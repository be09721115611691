name: st augustine grass
kind: plant
category: grass
scientific_name: Stenotaphrum secundatum
facts:
  description: St Augustine is a broad-bladed, warm-season lawn grass that takes some shade and is planted from sod or plugs. Mow it at 8–10 cm (3–4 in), and use only weedkillers labelled for it.
  symptoms: Dying patches in St Augustine grass are usually chinch bugs in hot, sunny spots, large patch fungus in cool, wet weather, or take-all root rot, with short black roots. Identify which before treating, and avoid excess nitrogen and evening watering.
