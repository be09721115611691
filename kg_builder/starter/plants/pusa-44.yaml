name: pusa 44
kind: crop
category: cereal
facts:
  description: {text: "Pusa 44 is a stiff-strawed paddy that takes 155–160 days from sowing and yields over 30 quintals per acre. Punjab discourages it because it uses much groundwater, leaves heavy straw and catches bacterial blight.", conditions: [South Asia]}
relations:
  is_a: [rice]
