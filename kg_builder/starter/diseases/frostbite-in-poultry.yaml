name: frostbite in poultry
kind: disease
category: disorder
aliases: [frostbitten comb, comb frostbite]
hosts: [chicken]
facts:
  description: Frostbite is freezing of a bird's comb, wattles or toes.
  symptoms:
    - The tips of the comb or wattles turn pale and then black after freezing weather.
    - The comb and wattles may swell or blister.
    - A bird with frozen toes limps.
    - The points of a cockerel's comb go grey, dry up and drop off in winter.
  cause: Frostbite is most likely in a damp or draughty coop and in breeds with large combs.
  prevention: To prevent frostbite, keep the coop dry and vented above the birds' heads, with wide, flat perches.
  treatment: Warm a frostbitten bird slowly, do not rub or trim the damage, and see a vet if the feet are affected or it smells or oozes.
