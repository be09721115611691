name: poultry louse
kind: pest
category: parasite
aliases: [poultry lice, chicken lice, chicken louse, feather lice, lice]
hosts: [chicken, turkey, duck, guinea fowl, goose, quail, pheasant]
facts:
  description: Poultry lice are flat, straw-coloured insects that chew feathers and skin, and cannot live on people.
  symptoms:
    - White clumps of eggs are stuck to feather bases near the vent, and pale lice run when the feathers are parted.
    - Birds preen and scratch constantly and look ragged.
    - Laying drops.
  prevention: To prevent lice, provide a dry dust bath and check and quarantine new birds.
  treatment: Treat every bird with a louse product approved locally for poultry, following its label, and repeat as directed to kill newly hatched lice.
  cause: Poultry lice spread by contact with infested birds, and build up on crowded or sick birds that cannot dust-bathe.
  toxicity: Poultry lice may crawl onto people but cannot live on them or on pets, and wash off. Red mites can bite people and cause a brief itch.
