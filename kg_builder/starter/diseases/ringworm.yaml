name: ringworm
kind: disease
category: fungus
aliases: [dermatophytosis]
hosts: [cattle, horse, goat, sheep, rabbit, buffalo, pig, donkey, camel, alpaca, llama]
facts:
  description: Ringworm is a fungal skin infection of animals that people can also catch.
  symptoms:
    - Round, grey, crusty bald patches appear, mostly on the head and neck.
    - The patches widen slowly and itch little.
    - Young housed animals are most affected.
    - Rings of hair loss with dry, scaly skin surround the eyes, and handlers may get an itchy red ring too.
  cause: Ringworm spreads by contact and on brushes, halters and pen rails.
  prevention: To prevent ringworm, avoid crowding and shared brushes, and disinfect pens between batches.
  treatment:
    - Ringworm usually clears in 1–4 months, and sooner with an antifungal from a vet; wear gloves to handle the animal.
    - Ringworm in calves usually clears by itself in two to four months, helped by sunlight and good feeding. To speed it, wear gloves, soften and remove the crusts and apply iodine or an antifungal wash, following the label.
  toxicity:
    - People catch ringworm from animals, so wear gloves and wash afterwards.
    - Ringworm is a fungus, not a worm, and passes among cattle, horses, goats, rabbits, dogs, cats and people. Its spores last for months on posts, halters and brushes.
relations:
  caused_by: [Trichophyton verrucosum, Trichophyton mentagrophytes]
