name: brucellosis
kind: disease
category: bacterium
aliases: [contagious abortion, Bang's disease]
hosts: [cattle, buffalo, goat, sheep, pig, camel, yak]
facts:
  description: Brucellosis is a bacterial disease that causes abortion in livestock and lasting fever in people.
  symptoms:
    - Females abort late in pregnancy or bear weak young.
    - The afterbirth is retained and the animal is hard to get pregnant again.
    - Males may have swollen testicles, and joints may swell.
  cause: Brucellosis is caused by Brucella bacteria, which spread through birth fluids, afterbirth, milk and semen.
  prevention:
    - Buy only animals tested for brucellosis, and have young females vaccinated under the official programme.
    - A cow that aborts in the last three months of pregnancy should be tested for brucellosis before her milk is used or she rejoins the herd. Infected animals stay carriers and should not be sold on. See a doctor if you have recurring fever and joint pain.
  treatment: Brucellosis is notifiable and cannot be cured in livestock, so isolate any animal that aborts and call a vet at once.
  toxicity:
    - People catch brucellosis from raw milk and birth fluids, so boil milk and wear gloves at births.
    - Brucellosis infects cattle, buffaloes, goats, sheep, pigs, camels and dogs. Boiled milk and well-cooked meat are safe, but fresh cheese made from raw milk is not.
relations:
  caused_by: [Brucella abortus, Brucella melitensis, Brucella suis]
  controlled_by: [vaccination, biosecurity]
