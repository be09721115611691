name: fowl pox
kind: disease
category: virus
aliases: [fowlpox, avian pox]
hosts: [chicken, turkey]
facts:
  description: Fowl pox is a slow-spreading viral disease of poultry that does not infect people.
  symptoms:
    - Wart-like bumps and black scabs form on the comb, wattles and eyelids.
    - In the wet form, yellow patches in the mouth and throat hinder breathing.
    - Birds eat and lay less.
    - Small whitish blisters on the bare skin of the face turn into dark crusts, spreading slowly through the flock in the mosquito season.
  cause: Fowl pox is spread by mosquitoes and through pecking wounds.
  prevention: Vaccinate against fowl pox where it is common, and empty standing water to reduce mosquitoes.
  treatment: Dry fowl pox heals in 2–4 weeks if the scabs are left alone; ask a vet about birds with mouth patches or closed eyes.
  toxicity: Fowl pox is unrelated to human chickenpox and does not infect people or other mammals. It affects chickens and turkeys, and eggs from affected flocks are safe.
relations:
  caused_by: [Fowlpox virus]
  controlled_by: [vaccination]
