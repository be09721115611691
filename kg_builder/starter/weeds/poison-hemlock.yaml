name: poison hemlock
kind: weed
category: broadleaf weed
scientific_name: Conium maculatum
facts:
  description:
    - Poison hemlock is a tall, deadly biennial of the carrot family that grows in ditches and on field edges.
    - Poison hemlock has smooth, hollow, hairless stems with purple blotches, ferny leaves and umbrellas of white flowers; wild carrot has hairy green stems. Never taste either. Dig it out in gloves before it seeds. A blistering rash suggests wild parsnip or giant hogweed, so wash, keep out of the sun and get medical advice.
  symptoms: Hairless, hollow, purple-blotched stems carry ferny, musty-smelling leaves and umbrellas of white flowers.
  treatment: Dig poison hemlock out before it flowers, wearing gloves and eye protection, and bag it; do not burn or strim it.
  toxicity: All parts of poison hemlock can kill people, pets and livestock; get emergency help if any is eaten.
