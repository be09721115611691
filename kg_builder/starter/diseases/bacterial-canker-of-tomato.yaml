name: bacterial canker of tomato
kind: disease
category: bacterium
aliases: [bacterial canker, canker]
hosts: [tomato, pepper]
facts:
  description: Bacterial canker is a seed-borne disease that invades tomato stems and can kill the plants.
  symptoms:
    - Fruit gets small bird's-eye spots, each a raised brown centre in a white halo.
    - Leaf edges turn brown with a yellow inner border, and leaflets wilt on one side.
    - Stems split into open streaks and are reddish brown and mealy inside.
    - Lower leaves wilt, curl upwards and wither first, but their leaf stalks stay firm and attached.
    - The vascular tissue shows yellow to brown streaks, clearest at the nodes, and the pith develops cavities.
    - Seedlings may have small, raised white blisters on their leaves and stems, or wilt and die.
  cause: Bacterial canker of tomato is caused by Clavibacter michiganensis, which spreads on seed, hands, tools and stakes.
  prevention: Buy clean seed, disinfect tools and stakes, and rotate away from tomato for 3 years.
  treatment: There is no cure for bacterial canker, so remove infected plants and their neighbours.
relations:
  caused_by: [Clavibacter michiganensis]
  controlled_by: [seed treatment, sanitation, crop rotation]
