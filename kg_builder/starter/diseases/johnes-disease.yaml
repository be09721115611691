name: Johne's disease
kind: disease
category: bacterium
aliases: [paratuberculosis]
hosts: [cattle, goat, sheep, buffalo]
facts:
  description: Johne's disease is a slow, fatal gut infection that is caught in youth and shows years later.
  symptoms:
    - An adult wastes away while still eating well, and cattle have lasting, watery diarrhoea.
    - An older animal gets very thin, with swelling under the jaw and no fever, and worming does not help.
  cause: Johne's disease is caused by Mycobacterium avium subsp. paratuberculosis, swallowed in dung or milk.
  prevention: Buy from tested herds, keep birth pens clean and do not pool colostrum.
  treatment: Johne's disease has no cure and is notifiable in some countries, so call a vet at once and keep the animal away from young stock.
  toxicity: Johne's disease spreads among cattle, sheep, goats and deer through dung and milk. A link with Crohn's disease in people is unproven, but milk should be pasteurised.
relations:
  caused_by: [Mycobacterium avium subsp. paratuberculosis]
  controlled_by: [biosecurity]
