name: chronic respiratory disease
kind: disease
category: bacterium
aliases: [CRD, mycoplasmosis, mycoplasma]
hosts: [chicken, turkey]
facts:
  description: Chronic respiratory disease is a lingering mycoplasma infection of poultry that flares up under stress.
  symptoms:
    - Birds sneeze and rattle for weeks, with foamy bubbles in the corners of the eyes.
    - The nostrils run and the face may swell below the eye.
    - Birds lay less and grow slowly, but few die.
    - A chicken wheezes or gurgles as it breathes, most at night, and has watery, bubbly eyes.
  cause: Chronic respiratory disease passes through the egg and from carrier birds, and dust and ammonia make it worse.
  prevention: To prevent chronic respiratory disease, buy from mycoplasma-free flocks and keep the coop airy, dry and free of dust.
  treatment: Isolate a sneezing bird and see a vet; antibiotics ease mycoplasma, but the bird stays a carrier, and some countries require a report.
  toxicity: Poultry mycoplasma does not infect people. It passes among chickens, turkeys, game birds and finches, and through hatching eggs, and birds carry it for life.
relations:
  caused_by: [Mycoplasma gallisepticum]
  controlled_by: [biosecurity]
