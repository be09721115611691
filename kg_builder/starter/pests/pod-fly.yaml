name: pod fly
kind: pest
category: insect
scientific_name: Melanagromyza obtusa
aliases: [tur pod fly, podfly, pigeon pea pod fly]
hosts: [pigeon pea]
facts:
  description: The pod fly is a small black fly whose maggots eat pigeon pea seeds unseen.
  symptoms:
    - Seeds inside normal-looking pods are grooved, with white maggots or brown pupae.
    - Mature pods show pinhead exit holes.
    - Damaged seeds go mouldy.
  prevention: Grow early or tolerant varieties, and avoid mixing varieties that mature at different times.
  treatment:
    - Where pod fly is a regular problem, treat at early pod set with a locally approved insecticide, following its label.
    - To control pod fly in arhar, whose maggots eat the seeds unseen, grow an early variety and spray when the pods are young, with lambda-cyhalothrin, thiamethoxam or lufenuron, following the label. Once exit holes show, it is too late for those pods.
  cause: Pod fly is worst on late-maturing pigeon pea, whose young pods it lays in as the weather warms.
relations:
  controlled_by: [resistant varieties, neem oil]
