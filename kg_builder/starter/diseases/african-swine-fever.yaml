name: African swine fever
kind: disease
category: virus
aliases: [ASF, swine fever, 非洲猪瘟]
hosts: [pig]
facts:
  description: African swine fever is a viral disease that kills nearly all infected pigs but does not infect people.
  symptoms:
    - Pigs of all ages die within days, with high fever and red or purple ears, belly and legs.
    - The pigs huddle, stop eating and may vomit or pass bloody diarrhoea.
    - Pregnant sows abort.
    - Several pigs lie heaped together, pant and wobble on their hind legs, and antibiotics make no difference.
  cause: African swine fever is caused by a virus that spreads through pigs, wild boar, pork scraps, soft ticks and dirty boots and vehicles.
  prevention: To keep out African swine fever, never feed meat or kitchen waste, fence out wild boar, limit visitors and quarantine new pigs.
  treatment: African swine fever is notifiable and has no cure, so call a vet at once and move no pigs or pork.
  toxicity: African swine fever does not infect people or any animals but pigs and their wild relatives. Pork carries the virus to other pigs for months, so never sell, move or feed meat from sick pigs.
relations:
  caused_by: [African swine fever virus]
  controlled_by: [biosecurity]
