name: panniyur 1
kind: crop
category: spice
facts:
  description: {text: Panniyur 1 is a high-yielding hybrid black pepper from Kerala with long spikes and bold berries. The vine needs an open site and bears poorly in heavy shade., conditions: [South Asia]}
relations:
  is_a: [black pepper]
