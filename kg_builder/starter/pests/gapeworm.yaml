name: gapeworm
kind: pest
category: parasite
scientific_name: Syngamus trachea
aliases: [gapes]
hosts: [chicken, turkey, guinea fowl, pheasant]
facts:
  description: Gapeworm is a red worm that lives in the windpipe of birds.
  symptoms:
    - The bird stretches its neck and gapes for air, with no discharge from its eyes or nose.
    - The bird shakes its head and coughs.
    - Young birds weaken and may suffocate.
    - A bird keeps yawning or gasping, and red, Y-shaped worms are found in the windpipe.
  prevention: To prevent gapeworm, rear young birds on fresh ground away from pheasants, as earthworms and snails carry it.
  treatment: Have a vet confirm gapeworm and prescribe a wormer, as respiratory infections look much the same.
  cause: Birds get gapeworm by swallowing its eggs, or earthworms, slugs and snails that carry it, on ground used by poultry or game birds.
  toxicity: Gapeworm infects chickens, turkeys, pheasants and wild birds, mostly through earthworms and snails. People do not catch it.
relations:
  controlled_by: [deworming]
