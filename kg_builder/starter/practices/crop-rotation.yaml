name: crop rotation
kind: practice
category: soil care
aliases: [rotating crops, fasal chakra, फसल चक्र, rotación de cultivos, 轮作]
facts:
  description: Crop rotation is growing different plant families on the same ground in turn.
  uses: Crop rotation breaks the cycles of soil diseases, pests and weeds, and balances the use of nutrients.
  companions:
    - A simple four-year rotation is legumes, then brassicas, then potatoes and tomatoes, then onions and roots.
    - Common field rotations are maize with soybean, rice with wheat and mung bean, and wheat with rapeseed and a pulse.
  planting_method: Plan a rotation by plant family, and leave 3–4 years before the same family returns to a bed.
  fertilizer: In a rotation, follow legumes with a nitrogen-hungry crop such as maize or cabbage.
  control: Rotation does little against wind-borne diseases, and clubroot and onion white rot outlast ordinary rotations.
