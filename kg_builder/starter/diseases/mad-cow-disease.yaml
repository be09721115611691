name: mad cow disease
kind: disease
category: disorder
aliases: [BSE, bovine spongiform encephalopathy, mad cow, 疯牛病]
hosts: [cattle]
facts:
  description: Mad cow disease (BSE) is a notifiable, fatal brain disease of adult cattle; call a vet at once if you suspect it.
  symptoms: An adult cow becomes nervous or aggressive over weeks, staggers, overreacts to touch and sound, and loses weight.
  cause: Mad cow disease is caused by a prion, a misfolded protein, caught from feed that contains infected meat and bone meal; signs appear years later.
  prevention: Prevent BSE by never feeding meat and bone meal to cattle or other ruminants.
  treatment: BSE is notifiable and has no treatment or vaccine, so call a vet at once and keep the animal out of the food chain.
  toxicity: Eating brain or spinal tissue from cattle with BSE can give people the fatal variant Creutzfeldt–Jakob disease.
