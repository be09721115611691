name: goat polio
kind: disease
category: deficiency
aliases: [polioencephalomalacia]
hosts: [goat, sheep, cattle]
facts:
  description: Polioencephalomalacia is brain swelling from lack of thiamine or excess sulphur, often after a change of feed.
  symptoms:
    - The animal goes suddenly blind, staggers, gazes upwards with its head pulled back and has fits.
    - A young goat or lamb wanders aimlessly, presses its head on a wall and has flickering eyes, without fever.
  treatment: Call a vet at once; thiamine injections given early often save the animal.
