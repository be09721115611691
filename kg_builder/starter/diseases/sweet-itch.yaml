name: sweet itch
kind: disease
category: disorder
hosts: [horse, donkey]
facts:
  description: Sweet itch is an allergy to midge bites.
  symptoms: A horse rubs its mane and tail bald and raw each summer.
  treatment: Use a fly rug and repellent, stable at dawn and dusk, and ask a vet to treat sore skin.
