name: bird flu
kind: disease
category: virus
aliases: [avian influenza, avian flu, H5N1, HPAI, बर्ड फ्लू, gripe aviar, 禽流感]
hosts: [chicken, turkey, duck, goose, quail, guinea fowl, emu, pheasant]
facts:
  description: Bird flu is a viral disease whose severe strains kill most of a flock within days.
  symptoms:
    - Many birds die suddenly, with swollen heads and purple-blue combs and wattles.
    - Survivors are very dull, gasp, tremble and have diarrhoea.
    - Laying stops, and the shanks may show red blotches.
  cause: Bird flu is caused by influenza A viruses, which wild waterfowl bring and which spread in droppings, water and on boots and equipment.
  prevention: To prevent bird flu, keep poultry and their feed and water away from wild birds, and change boots before entering the run.
  treatment: Bird flu is notifiable and has no cure, so call a vet at once and do not move or handle sick or dead birds.
  toxicity:
    - Bird flu can infect people and cats, so see a doctor if you get a fever or sore eyes after contact with sick birds.
    - Properly cooked poultry and eggs and pasteurised milk do not pass on bird flu. The virus infects all poultry and wild birds, and sometimes cats and dairy cattle. Do not handle, sell or eat sick or dead birds.
relations:
  caused_by: [Influenza A virus]
  controlled_by: [biosecurity]
