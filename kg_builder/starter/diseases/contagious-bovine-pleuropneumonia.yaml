name: contagious bovine pleuropneumonia
kind: disease
category: bacterium
aliases: [CBPP, lung sickness]
hosts: [cattle]
facts:
  description: Contagious bovine pleuropneumonia or lung sickness is a mycoplasma infection of cattle in Africa, spread by close contact and by recovered carriers. People do not catch it.
  symptoms:
    - Cattle with lung sickness have fever, a painful cough and grunting breath, and stand with neck stretched and elbows out.
    - Several cattle lag behind, breathe fast and shallowly, cough when made to move and grow thin.
  control: Lung sickness is notifiable, so isolate the animal and call a vet at once. It is controlled by yearly vaccination, movement bans and slaughter of cases.
