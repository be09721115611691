name: fowl typhoid
kind: disease
category: bacterium
hosts: [chicken, turkey, poultry]
facts:
  description: Fowl typhoid is a salmonella infection of growing and adult poultry, spread by droppings, carriers and eggs. It is not human typhoid.
  symptoms:
    - Fowl typhoid causes sulphur-yellow diarrhoea, pale combs, thirst and deaths, with a swollen, bronze liver.
    - Grown birds are droopy and ruffled, stop eating and pass yellow-green droppings, with shrunken combs.
  treatment: For fowl typhoid, call a vet; antibiotics cut deaths but leave carriers. Buy chicks from tested flocks, control rats and red mite, and vaccinate at about eight weeks where it is common.
