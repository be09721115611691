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
  cause: Newcastle disease is caused by a paramyxovirus that spreads in the breath and droppings of infected birds, and on shoes and crates.
  prevention: Vaccinate chicks against Newcastle disease in their first week where it occurs, give boosters, and quarantine new birds.
  treatment: Newcastle disease is notifiable and has no cure, so call a vet at once and move no birds or eggs.
relations:
  caused_by: [Newcastle disease virus]
  controlled_by: [vaccination, biosecurity]
