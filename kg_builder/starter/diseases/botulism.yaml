name: botulism
kind: disease
category: bacterium
aliases: [lamsiekte, limberneck]
hosts: [cattle, duck, chicken, horse, sheep]
facts:
  description: Botulism is paralysis from a toxin formed in carcasses, bones, poultry litter, spoiled silage and stagnant mud. It does not spread from animal to animal.
  symptoms:
    - Botulism causes limp weakness that moves from the hind legs forward, drooling and a hanging tongue, without fever. Birds cannot hold up their necks.
    - An animal that has chewed bones or eaten rotten feed lies floppy and paralysed, awake but unable to swallow.
  treatment: For botulism, call a vet and remove the source; only mild cases recover with nursing. Do not eat affected animals. Vaccinate yearly where it is common, give phosphorus licks and clear carcasses from pasture.
