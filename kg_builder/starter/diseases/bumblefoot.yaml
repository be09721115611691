name: bumblefoot
kind: disease
category: bacterium
aliases: [bumble foot, pododermatitis]
hosts: [chicken, duck, turkey, goose]
facts:
  description: Bumblefoot is an abscess in the pad of a bird's foot.
  symptoms:
    - The foot pad is swollen, with a round black scab on the sole.
    - The bird limps or holds the foot up.
    - The foot is hot, and swelling may bulge between the toes.
    - A hen hobbles and sits a lot, with a hard lump or abscess on the bottom of her foot.
  cause: Bumblefoot starts when bacteria enter a cut or bruise from rough perches, wire, hard landings or wet litter.
  prevention: To prevent bumblefoot, provide smooth, wide, low perches and deep, dry litter.
  treatment:
    - Soak mild bumblefoot in warm salt water, bandage it and keep the bird on clean bedding; a deep abscess needs a vet.
    - For mild bumblefoot, soak the foot daily in warm salt water, dry it, apply antiseptic and bandage it, and keep the bird on soft, dry bedding with a low, smooth perch. A large, hot swelling has a hard core that a vet should remove.
  toxicity: Bumblefoot does not spread between birds, and the eggs are safe unless the hen is on medicine. Its staphylococcus can infect cuts in people, so wear gloves.
relations:
  caused_by: [Staphylococcus aureus]
