name: wild boar
kind: pest
category: mammal
scientific_name: Sus scrofa
aliases: [feral hog, wild pig, wild hog, jungli suar, jangli suar]
hosts: [maize, potato, sugarcane, rice, peanut, cassava, sweet potato]
facts:
  description: Wild boar raid fields at night, rooting up and trampling crops.
  symptoms:
    - The ground is churned up overnight and tubers are dug out.
    - Stalks are flattened and cobs chewed.
    - Cloven prints and wallows lie nearby.
  prevention: Use strong mesh fencing or an approved electric fence energiser, never mains power.
  treatment:
    - Report damage to the wildlife authority, as culling often needs a permit, and never approach the animals.
    - To keep wild boar out of maize, groundnut or sugarcane, a solar fence or chain-link fence with its foot buried works best. Cheaper aids are three low strands of wire, a dense border of castor or safflower, and lights and noise moved often. Never use mains electricity, poison or explosives; report damage to the forest department.
  cause: Wild boar raid at night where root crops or ripening grain lie near forest or scrub.
relations:
  controlled_by: [integrated pest management]
