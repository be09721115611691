name: duck plague
kind: disease
category: virus
aliases: [duck viral enteritis]
hosts: [duck, goose]
facts:
  description: Duck plague is a herpes virus disease that kills waterfowl quickly.
  symptoms:
    - Adult ducks die suddenly, with blood at the vent or nostrils.
    - Sick ducks shun light, are very thirsty and cannot stand.
    - The birds have watery diarrhoea and stop laying.
  cause: Duck plague spreads from wild or carrier waterfowl through shared water.
  prevention: Vaccinate against duck plague where it occurs, and keep wild waterfowl off the pond.
  treatment: Duck plague has no cure and is notifiable in some countries, so call a vet at once.
  toxicity: Duck plague affects only ducks, geese and swans. People and chickens do not catch it.
relations:
  caused_by: [Anatid alphaherpesvirus 1]
  controlled_by: [vaccination, biosecurity]
