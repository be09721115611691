name: ascochyta blight
kind: disease
category: fungus
aliases: [ascochyta, gram blight, blight]
hosts: [chickpea, pea, lentil, broad bean]
facts:
  description: Ascochyta blight is a seed-borne fungal disease of pulses in cool, wet weather.
  symptoms:
    - Round tan spots with dark edges and rings of black dots form on leaves and pods.
    - Stems are girdled and snap.
    - Plants die in spreading patches.
    - Chickpea shoot tips droop and turn brown after cool rain, and the seed is shrivelled and stained.
    - On peas, purplish-black flecks and streaks mark the lower leaves, stems and pods.
  cause: Ascochyta blight is caused by Ascochyta fungi, which survive on seed and stubble and spread by rain splash.
  prevention: Sow clean, treated seed of a resistant variety and leave 3–4 years between crops.
  treatment:
    - At the first spots, and ahead of rain, spray a locally approved fungicide, following its label.
    - To control Ascochyta blight in gram, sow clean, treated seed of a tolerant variety. Spray chlorothalonil, mancozeb or azoxystrobin at the first ringed spots, and repeat after rain, following the label. Destroy the diseased straw.
    - For Ascochyta blight in a pea crop, with purple-brown spots on leaves, stems and pods, spray mancozeb or chlorothalonil early, following the label. Use clean, treated seed and rotate for three years.
relations:
  caused_by: [Ascochyta]
  controlled_by: [resistant varieties, seed treatment, crop rotation]
