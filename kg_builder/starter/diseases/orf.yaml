name: orf
kind: disease
category: virus
aliases: [sore mouth, scabby mouth, contagious ecthyma]
hosts: [sheep, goat]
facts:
  description: Orf is a viral skin disease of lambs and kids that people can also catch.
  symptoms:
    - Thick, crusty scabs form on the lips and around the nostrils.
    - The young suckle poorly and lose weight.
    - Mothers get sores on their teats.
    - Kids or lambs have blisters and wart-like, bleeding sores at the corners of the mouth, but no diarrhoea.
  cause: Orf virus enters through scratches, and survives for months in dry scabs.
  prevention: To prevent orf, quarantine new stock and disinfect pens, and vaccinate only flocks that already have it.
  treatment: Orf usually heals in 3–6 weeks; wear gloves, make sure the young feed, and call a vet if there is fever or lameness.
  toxicity:
    - Orf gives people painful sores on the hands, so wear gloves.
    - Orf passes between sheep and goats, and from lambs' mouths to their mothers' teats, but cattle and poultry do not normally catch it. Dropped scabs stay infectious for months.
relations:
  caused_by: [Orf virus]
