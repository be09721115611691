name: goat polio
kind: disease
category: deficiency
aliases: [polioencephalomalacia]
hosts: [goat, sheep, cattle]
facts:
  description: Polioencephalomalacia is brain swelling from lack of thiamine or excess sulphur, often after a change of feed.
  symptoms: The animal goes suddenly blind, staggers, gazes upwards with its head pulled back and has fits.
  treatment: Call a vet at once; thiamine injections given early often save the animal.
