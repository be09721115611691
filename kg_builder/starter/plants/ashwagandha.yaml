name: ashwagandha
kind: crop
category: herb
scientific_name: Withania somnifera
aliases: [aswagandha, asgandh, amukkara]
facts:
  description: Ashwagandha is a dryland shrub grown as an annual for its medicinal roots.
  planting_method: {text: "To grow ashwagandha in India, sow 5–12 kg/ha in August–September in light, drained soil, and thin to about 10 cm in rows 30 cm apart. It needs little water or fertiliser. Dig at 150–180 days when berries redden, for 400–800 kg/ha of dry root.", conditions: [South Asia]}
  uses: Ashwagandha is grown for its dried roots, used in Ayurvedic medicine, mainly in Madhya Pradesh and Rajasthan.
  varieties: {text: "Ashwagandha varieties in India include Jawahar Asgandh 20, Jawahar Asgandh 134, Poshita and NMITLI-118.", conditions: [South Asia]}
  diseases: For seedling blight and root rot in ashwagandha, treat seed with Trichoderma or thiram, sow after the heaviest rains and keep the field drained. Spray mancozeb for leaf spot, following the label.
  drought_tolerance: Ashwagandha is drought tolerant once established, but yields more with water in long dry spells.
