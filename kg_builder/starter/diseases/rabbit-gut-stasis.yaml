name: rabbit gut stasis
kind: disease
category: disorder
hosts: [rabbit]
facts:
  description: Gut stasis is a dangerous slowing of a rabbit's digestion.
  symptoms: A rabbit stops eating, sits hunched, grinds its teeth and passes few, tiny or no droppings.
  treatment: See a vet the same day. Offer hay and water, and do not force-feed a rabbit with a hard, swollen belly.
