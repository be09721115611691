name: hqpm 1
kind: crop
category: cereal
facts:
  description: {text: "HQPM 1 is a yellow quality-protein maize hybrid from Haryana, rich in lysine and tryptophan. The hybrid suits both kharif and rabi; grow it apart from ordinary maize to keep its protein quality.", conditions: [South Asia]}
relations:
  is_a: [maize]
