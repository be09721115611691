name: pullorum disease
kind: disease
category: bacterium
aliases: [bacillary white diarrhoea, bacillary white diarrhea, pullorum]
hosts: [chicken, turkey]
facts:
  description: Pullorum disease kills young chicks and is notifiable in many countries; call a vet at once if you suspect it.
  symptoms:
    - Chicks under three weeks old huddle, cheep and die, with chalky white droppings pasted round the vent.
    - Newly hatched chicks are sleepy, with drooping wings and white diarrhoea, and deaths peak in the second or third week.
  cause: Pullorum disease is caused by Salmonella Pullorum, passed from carrier hens through the egg.
  prevention: Buy chicks and hatching eggs only from pullorum-tested flocks.
  treatment: Pullorum disease is notifiable in many countries and survivors stay carriers, so call a vet at once and do not breed from them.
  toxicity: Pullorum disease affects chickens, turkeys and game birds and very rarely people, though other salmonellas from poultry often do. Wash your hands after handling chicks.
relations:
  caused_by: [Salmonella Pullorum]
  controlled_by: [biosecurity]
