name: zinc deficiency
kind: disease
category: deficiency
aliases: [khaira, khaira disease, khera, little leaf, white bud, lack of zinc, खैरा, deficiency of zinc, Zn deficiency, zink deficiency, khera disease, khaira rog]
hosts: [plants]
facts:
  description: Zinc deficiency is a widespread micronutrient shortage, known in rice as khaira.
  symptoms:
    - New leaves are small, narrow and bunched on short shoots, with yellow mottling between the veins.
    - Rice gets rusty brown blotches and patchy, stunted growth 2–4 weeks after transplanting.
    - Maize shows broad white or yellow bands on each side of the midrib.
    - Shortened internodes give a rosette of little leaves, and citrus and avocado bear small fruit.
    - Wheat has pale, dead bands across the middle of the leaves, which fold over there.
  cause: Zinc runs short in alkaline, sandy or long-flooded soil, and after heavy phosphate use.
  prevention: On deficient soil, typically apply 25 kg of zinc sulphate per hectare before planting, going by a soil test.
  treatment:
    - Apply zinc sulphate to the soil or as a leaf spray at the label rate, and drain flooded rice for a few days.
    - Zinc deficiency in citrus, mango and guava gives small, narrow, mottled leaves bunched at the shoot tips. Spray zinc sulphate neutralised with lime on new flushes, following the label. Add manure to the basins yearly.
  fertilizer:
    - To control zinc deficiency (khaira disease) in paddy, broadcast 10–25 kg of 21% zinc sulphate per acre and drain the field briefly. For quick recovery, spray 1 kg zinc sulphate with 4 kg urea, or with 0.5 kg slaked lime, in 200 litres of water per acre, and repeat after ten days.
    - Zinc deficiency in wheat stunts the plants, and the middle leaves turn pale and fold over at the centre. Spray 1 kg zinc sulphate (21%) with 0.5 kg slaked lime or 5 kg urea in 200 litres of water per acre, two or three times a fortnight apart. Before the next crop, apply 10–25 kg zinc sulphate per acre.
    - To correct zinc deficiency (white bud) in maize, spray 1 kg zinc sulphate with 0.5 kg slaked lime in 200 litres of water per acre, twice, ten days apart. Apply 10 kg zinc sulphate per acre at the next sowing.
    - Zinc deficiency in gram, soybean, groundnut or mustard gives stunted plants with small, yellow or bronzed leaves. Spray 0.5% zinc sulphate with 0.25% slaked lime twice, and apply 10 kg zinc sulphate per acre before the next crop.
relations:
  controlled_by: [zinc sulphate, manure, soil testing]
