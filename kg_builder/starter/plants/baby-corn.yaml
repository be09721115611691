name: baby corn
kind: crop
category: vegetable
facts:
  description: Baby corn is the unpollinated young ear of maize, picked as a vegetable.
  planting_method: To grow baby corn, sow about 25 kg/ha at 45–60 × 20 cm and manure as for maize. Pull out the tassels as they appear, and pick the ears within one to three days of silking, from about 50–60 days. The green stalks make good fodder.
relations:
  is_a: [maize]
