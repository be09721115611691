name: broodiness
kind: disease
category: normal
hosts: [chicken, duck, turkey, goose]
facts:
  description: Broodiness is a hen's normal urge to sit on eggs and hatch them.
  symptoms:
    - A hen sits in the nest box all day and night, stops laying, and puffs up, growls or pecks when touched.
    - A bright-eyed hen plucks her breast bare and leaves the nest only once a day to eat and pass a huge dropping.
  treatment: Broodiness is normal. Let the hen hatch eggs, or remove the eggs and keep her for a few days in an airy, wire-floored pen with feed and water. A hen that strains or is limp needs a vet.
