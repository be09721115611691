name: scrapie
kind: disease
category: disorder
hosts: [sheep, goat]
facts:
  description: Scrapie is a notifiable, fatal brain disease of adult sheep and goats; call a vet at once if you suspect it.
  symptoms: An adult animal rubs and nibbles itself, loses wool and weight, trembles and walks unsteadily.
  cause: Scrapie is caused by a prion that spreads mainly through the afterbirth and birth fluids.
  prevention: Buy from scrapie-monitored flocks, breed from genetically resistant rams and clear afterbirths promptly.
  treatment: Scrapie is notifiable and has no treatment, so call a vet at once.
  toxicity: Scrapie affects sheep and goats, and there is no evidence that people catch it. Affected animals must still be kept out of the food chain.
