name: co 86032
kind: crop
category: plantation
facts:
  description: {text: "Co 86032 is the leading mid-late sugarcane of Tamil Nadu, Karnataka and Maharashtra. The variety is cut at about 12 months, ratoons well and yields over 100 tonnes per hectare under irrigation.", conditions: [South Asia]}
relations:
  is_a: [sugarcane]
