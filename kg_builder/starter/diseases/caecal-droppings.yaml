name: caecal droppings
kind: disease
category: normal
hosts: [chicken, turkey]
facts:
  description: Poultry empty their blind guts a few times a day, giving a different kind of dropping.
  symptoms: An occasional dropping is sticky, smelly and mustard to dark brown, while the rest are firm and the bird is lively.
  treatment: Caecal droppings are normal and need nothing. Ask a vet if all droppings are runny or bloody, or the bird is hunched.
