name: bacterial soft rot
kind: disease
category: bacterium
aliases: [soft rot, blackleg, black leg]
hosts: [{text: potato, credit: Plant Stress Ontology}, carrot, onion, cabbage, lettuce, celery, iris, orchid, cauliflower, bok choy, broccoli, radish, turnip, pepper, tomato, calla lily, hyacinth, cactus, aloe vera, dieffenbachia, cyclamen, garlic, hosta]
facts:
  description: Bacterial soft rot turns fleshy roots, bulbs and stems to mush in the field or in store.
  symptoms:
    - Flesh turns into a wet, slimy, foul-smelling mush.
    - The rot starts as a water-soaked patch at a wound.
    - Potato stems go inky black at the base, and the tops yellow and wilt.
    - Rotten tuber flesh is cream to tan and grainy, with a dark brown or black line dividing it from sound tissue.
    - In potato blackleg the decay climbs from the seed piece, the pith rots hollow and the upper leaflets roll upwards.
    - On orchids and succulents, a wet, see-through, smelly patch spreads through a leaf within days.
  cause: Soft rot is caused by Pectobacterium and Dickeya bacteria, which enter wounds in warm, wet conditions.
  prevention: Plant sound stock in drained soil, harvest gently in dry weather and store produce cool and aired.
  treatment:
    - Soft rot has no cure, so discard rotting plants or produce and clean tools and crates.
    - For bacterial soft rot in harvested potato, onion, carrot or cabbage, discard smelly, slimy produce and dry the rest well. Harvest in dry weather, avoid bruising and store in shallow, ventilated layers.
relations:
  caused_by: [{text: Pectobacterium carotovorum, credit: Plant Stress Ontology}, Dickeya]
  controlled_by: [drainage, sanitation, crop rotation]
