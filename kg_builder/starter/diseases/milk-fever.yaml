name: milk fever
kind: disease
category: deficiency
aliases: [hypocalcaemia, hypocalcemia, parturient paresis]
hosts: [cattle, buffalo, goat, sheep]
facts:
  description: Milk fever is a sudden fall in blood calcium around the time of birth, mostly in older, high-yielding cows.
  symptoms:
    - Within about 3 days of calving the cow goes down and cannot get up, with her head turned to her flank.
    - The cow's ears are cold and she has no fever.
    - Earlier she trembles, staggers and stops eating.
    - A cow or buffalo that staggers and goes down within three days of calving, with cold ears, no fever and her head turned into her flank, has milk fever. She needs calcium from a vet at once, and is often up within the hour.
  cause: Milk fever comes when the start of milking drains calcium faster than the body can replace it.
  prevention: To prevent milk fever in cows, feed a dry-cow ration low in calcium and potassium with enough magnesium for 3 weeks before calving.
  treatment: Milk fever is an emergency, so call a vet to give calcium, prop the animal on her chest and pour nothing down her throat.
