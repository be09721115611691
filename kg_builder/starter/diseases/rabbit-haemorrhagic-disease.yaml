name: rabbit haemorrhagic disease
kind: disease
category: virus
aliases: [RHD, RHDV, rabbit hemorrhagic disease, rabbit calicivirus]
hosts: [rabbit]
facts:
  description: Rabbit haemorrhagic disease is a very contagious viral disease that kills most unvaccinated rabbits.
  symptoms:
    - Healthy-looking rabbits die suddenly, sometimes with blood at the nose.
    - Some are feverish, dull and off their feed for a day.
    - The rabbits may gasp or have fits before death.
  cause: Rabbit haemorrhagic disease spreads by contact and on flies, shoes and forage soiled by wild rabbits.
  prevention: Vaccinate rabbits yearly against haemorrhagic disease, and keep wild rabbits and flies away.
  treatment: Rabbit haemorrhagic disease has no cure and is notifiable in some countries, so call a vet at once.
  toxicity: Rabbit haemorrhagic disease infects only rabbits and hares. People and other pets do not catch it, but can carry it on shoes and hay.
relations:
  caused_by: [Rabbit hemorrhagic disease virus]
  controlled_by: [vaccination, biosecurity]
