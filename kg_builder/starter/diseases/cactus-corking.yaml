name: cactus corking
kind: disease
category: normal
hosts: [cactus, prickly pear, jade plant, african milk tree, pencil cactus, christmas cactus, dragon fruit]
facts:
  description: Corking is the normal forming of bark on the oldest part of a cactus or succulent.
  symptoms:
    - The base turns tan or brown, dry and woody like bark, but stays firm, and the top is green.
    - Hard, rough brown skin creeps slowly up from the soil over months or years.
  treatment: Corking is normal ageing and needs nothing. A base that is soft, black or smelly is rot instead.
