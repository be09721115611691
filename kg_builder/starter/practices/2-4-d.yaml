name: 2,4-D
kind: input
category: treatment
facts:
  description: 2,4-D is a hormone-type herbicide that kills broadleaf weeds and some sedges in wheat, paddy, maize and sugarcane. Grass weeds are not controlled.
  uses: Apply 2,4-D to paddy about 20–30 days after transplanting, with the field drained, and to wheat at 35–45 days, after tillering and before jointing, following the label. Spraying earlier or later deforms the ears. Never use it near cotton, mustard, pulses or vegetables, as even its vapour twists them.
