name: peste des petits ruminants
kind: disease
category: virus
aliases: [PPR, goat plague]
hosts: [goat, sheep]
facts:
  description: Peste des petits ruminants is a very contagious viral disease that can kill most of a flock of goats or sheep.
  symptoms:
    - High fever and foul-smelling mouth sores are followed by severe diarrhoea.
    - Thick discharge crusts the eyes and nose.
    - Animals cough, breathe hard and often die within 5–10 days.
    - Many goats fall ill together, often after new stock arrives, with matted eyelids and cheesy patches on the gums.
  cause: PPR virus spreads by close contact, usually from newly bought animals.
  prevention: Vaccinate against PPR from 3–4 months of age where it occurs, and quarantine new animals for at least 3 weeks.
  treatment: PPR is notifiable and has no cure, so isolate sick animals and call a vet at once.
  toxicity: People do not catch PPR. It spreads fast among goats and sheep and some wild antelopes, while cattle do not fall ill or pass it on.
relations:
  caused_by: [Peste des petits ruminants virus]
  controlled_by: [vaccination, biosecurity]
