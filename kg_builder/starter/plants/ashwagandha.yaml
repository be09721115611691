name: ashwagandha
kind: crop
category: herb
scientific_name: Withania somnifera
aliases: [aswagandha, asgandh, amukkara]
facts:
  description: Ashwagandha is a dryland shrub grown as an annual for its medicinal roots.
  planting_method: {text: "To grow ashwagandha in India, sow 5–12 kg/ha in August–September in light, drained soil, and thin to about 10 cm in rows 30 cm apart. It needs little water or fertiliser. Dig at 150–180 days when berries redden, for 400–800 kg/ha of dry root.", conditions: [South Asia]}
  uses: Ashwagandha is grown for its dried roots, used in Ayurvedic medicine, mainly in Madhya Pradesh and Rajasthan.
