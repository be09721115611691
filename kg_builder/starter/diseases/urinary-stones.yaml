name: urinary stones
kind: disease
category: disorder
aliases: [urinary calculi, urolithiasis, blocked bladder]
hosts: [goat, sheep, cattle]
facts:
  description: Urinary stones block the urine of male goats, sheep and calves, mostly castrated ones fed much grain or bran.
  symptoms:
    - An animal with urinary stones stands stretched out, strains, cries and passes only drips. It is easily mistaken for constipation.
    - A male goat or sheep cannot urinate, kicks at its belly and has blood or crystals on the hairs of its sheath.
  treatment: A blocked male needs a vet at once, before the bladder bursts. Prevent stones with mostly forage, plenty of clean water, salt, and twice as much calcium as phosphorus in the diet.
