name: isoproturon
kind: input
category: treatment
aliases: [arelon]
facts:
  description: {text: "Isoproturon is an older wheat herbicide for Phalaris and some broadleaf weeds. In Punjab and Haryana, Phalaris is widely resistant to it, so use another group there, following the label.", conditions: [South Asia]}
