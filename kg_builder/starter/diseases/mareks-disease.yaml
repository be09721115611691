name: Marek's disease
kind: disease
category: virus
aliases: [Marek disease, Mareks, fowl paralysis]
hosts: [chicken]
facts:
  description: Marek's disease is a herpes virus infection that causes paralysis and tumours, mostly in chickens aged 6–30 weeks.
  symptoms:
    - A young chicken cannot walk, and lies with one leg forward and one back.
    - The bird stumbles as if drunk, droops a wing and wastes away.
    - An eye may turn grey with an uneven pupil.
    - A pullet of two to six months limps and then becomes paralysed, but stays alert and tries to eat.
  cause: Marek's disease is caused by a herpesvirus that spreads in feather dust, which stays infectious for months.
  prevention: Buy chicks vaccinated against Marek's disease at the hatchery, and rear them away from older birds.
  treatment: Marek's disease has no cure; have a vet rule out Newcastle disease and other causes, and put paralysed birds down humanely.
  toxicity: Marek's disease does not infect people or pets. It affects chickens, and rarely turkeys and quail, but not ducks. Survivors shed the virus for life.
relations:
  caused_by: [Gallid alphaherpesvirus 2]
  controlled_by: [vaccination, biosecurity]
