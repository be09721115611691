name: fowl cholera
kind: disease
category: bacterium
aliases: [avian cholera]
hosts: [chicken, turkey, duck, goose]
facts:
  description: Fowl cholera is a bacterial disease that mostly strikes adult poultry.
  symptoms:
    - Well-grown birds die suddenly, and survivors develop swollen wattles or joints.
    - Sick birds have mucus at the beak and yellow-green diarrhoea.
    - Some go lame or twist their necks.
    - Birds are found dead on the nest or under the perch, with dark purple combs.
  cause: Fowl cholera is spread by carrier birds, rats, wild birds and fouled water.
  prevention: To prevent fowl cholera, control rats, keep water clean, remove carcasses and vaccinate where it recurs.
  treatment: Call a vet at once for fowl cholera, which looks like bird flu and is notifiable in some countries.
  toxicity: Fowl cholera is unrelated to human cholera. It affects chickens, turkeys, ducks and geese, and the bacterium can infect a scratch or bite in people, so wear gloves.
relations:
  caused_by: [Pasteurella multocida]
  controlled_by: [biosecurity, vaccination]
