name: hg 365
kind: crop
category: legume
facts:
  description: {text: "HG 365 is an early, branching Haryana guar that ripens in about 85–100 days and yields 6–8 quintals per acre, leaving time for mustard afterwards.", conditions: [South Asia]}
relations:
  is_a: [cluster bean]
