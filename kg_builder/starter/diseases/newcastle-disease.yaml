name: Newcastle disease
kind: disease
category: virus
aliases: [Ranikhet, Ranikhet disease, रानीखेत, 新城疫]
hosts: [chicken, turkey, quail, guinea fowl, pheasant]
facts:
  description: Newcastle disease is a very contagious viral disease that can kill a whole unvaccinated flock.
  symptoms:
    - Birds have twisted necks, walk in circles or are paralysed, and many die within days.
    - The birds gasp and cough, and pass green, watery droppings.
    - Laying drops sharply and eggs are thin-shelled.
    - Disease sweeps through an unvaccinated flock, with sleepy birds, drooping wings, swollen eyelids and tremors.
  cause: Newcastle disease is caused by a paramyxovirus that spreads in the breath and droppings of infected birds, and on shoes and crates.
  prevention:
    - Vaccinate chicks against Newcastle disease in their first week where it occurs, give boosters, and quarantine new birds.
    - {text: "In India, vaccinate against Ranikhet with F1 or LaSota by eye or nose drop at 5–7 days, LaSota again at 3–4 weeks, and R2B by injection at 8–10 weeks and before laying. Never give R2B to young chicks. Keep the vaccine on ice and give it only to healthy birds.", conditions: [South Asia]}
    - {text: "For village chickens in Africa, give the heat-tolerant I-2 Newcastle vaccine by eye drop to every bird every four months, starting a month before the usual outbreak season. Aloe, chilli and other home remedies do not replace it.", conditions: [Africa]}
  treatment: Newcastle disease is notifiable and has no cure, so call a vet at once and move no birds or eggs.
  toxicity: Newcastle disease infects chickens, turkeys, pigeons and most other birds, and ducks can carry it unseen. People handling sick birds or live vaccine may get mild conjunctivitis. Do not eat or sell sick birds.
relations:
  caused_by: [Newcastle disease virus]
  controlled_by: [vaccination, biosecurity]
