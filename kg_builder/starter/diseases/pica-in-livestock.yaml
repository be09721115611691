name: pica in livestock
kind: disease
category: deficiency
hosts: [cattle, buffalo, goat, sheep, camel]
facts:
  description: Pica is a craving for things that are not feed, often from lack of phosphorus, salt or fibre.
  symptoms: An animal eats soil, chews bones, wood or cloth, or licks walls, and may be thin with a dull coat.
  treatment: Give a mineral mixture with phosphorus, salt and enough roughage, clear away bones and plastic, and ask a vet to check for worms.
