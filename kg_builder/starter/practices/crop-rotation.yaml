name: crop rotation
kind: practice
category: soil care
aliases: [rotating crops, fasal chakra, फसल चक्र, rotación de cultivos, 轮作]
facts:
  description:
    - Crop rotation is growing different plant families on the same ground in turn.
    - {text: "Most conventional farmers in the US Corn Belt rotate maize and soybeans year about, sometimes adding wheat or alfalfa. The dry plains use wheat with sorghum or fallow, the Canadian prairies wheat, canola and pulses, and the South cotton with peanuts or maize.", conditions: [North America]}
    - {text: "A good smallholder rotation in Africa is maize, then groundnut, soya or beans, then cotton, sunflower or sweet potato. Manure the maize, and leave the legume remains on the field. Do not follow tobacco with tomato or potato, which share its nematodes and wilt.", conditions: [Africa]}
  uses:
    - Crop rotation breaks the cycles of soil diseases, pests and weeds, and balances the use of nutrients.
    - {text: "Good rotations for irrigated north India include paddy–wheat–summer moong, maize–potato–moong, cotton–wheat and bajra–mustard. In central India, use soybean–wheat or soybean–gram, and in the east, paddy followed by lentil, mustard or maize.", conditions: [South Asia]}
  companions:
    - A simple four-year rotation is legumes, then brassicas, then potatoes and tomatoes, then onions and roots.
    - Common field rotations are maize with soybean, rice with wheat and mung bean, and wheat with rapeseed and a pulse.
  planting_method: Plan a rotation by plant family, and leave 3–4 years before the same family returns to a bed.
  fertilizer: In a rotation, follow legumes with a nitrogen-hungry crop such as maize or cabbage.
  control: Rotation does little against wind-borne diseases, and clubroot and onion white rot outlast ordinary rotations.
