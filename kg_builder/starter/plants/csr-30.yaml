name: csr 30
kind: crop
category: cereal
facts:
  description: {text: "CSR 30 is a tall basmati bred at Karnal for sodic soils. The variety takes about 155 days and yields around 12 quintals per acre. Give it little nitrogen, as it lodges easily.", conditions: [South Asia]}
relations:
  is_a: [basmati rice]
