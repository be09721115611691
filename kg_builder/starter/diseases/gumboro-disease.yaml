name: Gumboro disease
kind: disease
category: virus
aliases: [Gumboro, infectious bursal disease, IBD]
hosts: [chicken]
facts:
  description: Gumboro disease is a viral disease that damages the immune system of young chickens.
  symptoms:
    - Chicks of 3–6 weeks suddenly have white, watery diarrhoea and peck at their vents.
    - The birds huddle and tremble with ruffled feathers.
    - Deaths peak and stop within about a week.
    - Young birds are depressed and dehydrated, with soiled vents, and dead ones have blood spots in the thigh muscles.
  cause: Gumboro virus spreads in droppings and survives for months in poultry houses.
  prevention: Vaccinate parent flocks and chicks against Gumboro disease, and disinfect houses between batches.
  treatment: Gumboro disease has no cure, so keep chicks warm and drinking and call a vet at once, as it is notifiable in some countries.
  toxicity: Gumboro disease makes only young chickens ill. People and other livestock do not catch it, but carry it on shoes and equipment.
relations:
  caused_by: [Infectious bursal disease virus]
  controlled_by: [vaccination, biosecurity]
