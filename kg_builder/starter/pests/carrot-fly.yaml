name: carrot fly
kind: pest
category: insect
scientific_name: Chamaepsila rosae
synonyms: [Psila rosae]
aliases: [carrot rust fly, carrot root fly]
hosts: [carrot, parsnip, celery, parsley]
facts:
  description: The carrot fly is a small black fly whose maggots tunnel in roots.
  symptoms:
    - Roots have rusty-brown tunnels holding thin, cream maggots.
    - Leaves turn reddish.
    - Damaged roots rot in store.
    - Carrots or parsnips are ringed with dark scars and small holes, and seedlings wilt.
  prevention: Rotate, cover with insect mesh from sowing and sow thinly to avoid thinning.
  treatment: Lift infested roots promptly and use the sound parts.
  cause: Carrot flies are drawn by the smell of bruised carrot leaves, and are worst in sheltered plots where carrots or parsnips grew before.
  life_cycle:
    - Flies emerge from the soil in late spring, and again in late summer.
    - The females lay eggs in the soil beside the plants.
    - The eggs hatch into maggots in about a week.
    - The maggots tunnel into the roots.
    - The maggots leave the roots and pupate in the soil.
    - The last brood overwinters in the soil or in unlifted roots.
relations:
  controlled_by: [row cover, crop rotation, resistant varieties]
