name: colic
kind: disease
category: disorder
aliases: [equine colic]
hosts: [horse, donkey, mule]
facts:
  description: Colic is belly pain in horses and donkeys, ranging from passing gas to a fatal twisted gut.
  symptoms:
    - The horse paws the ground, looks at its flank and lies down or rolls again and again.
    - The animal sweats, stops eating and passes little dung.
    - A donkey may only be dull and off its feed.
    - A horse kicks at its belly, stretches as if to urinate and curls its lip in pain.
  cause: Colic follows sudden feed changes, too much grain, too little water, worms, sand or bad teeth.
  prevention: To prevent colic, feed mostly forage, change feed slowly, and keep up water, exercise, worm control and tooth care.
  treatment: Colic is an emergency, so call a vet at once, remove feed and walk the animal gently if it is safe.
