name: lead poisoning
kind: disease
category: disorder
hosts: [cattle, sheep, duck, chicken]
facts:
  description: Lead poisoning comes from licking old batteries, paint, sump oil or bonfire ash, or swallowing shot. Calves are the usual victims.
  symptoms:
    - Lead poisoning causes blindness, bellowing, head pressing, fits and sudden death in cattle, and weakness and green droppings in birds.
    - Calves with access to old batteries or paint stagger, grind their teeth, froth and walk into things.
  treatment: For lead poisoning, call a vet at once and find and remove the source. Do not use milk, eggs or meat from exposed animals until they have been tested.
