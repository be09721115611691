name: deadheading
kind: practice
category: crop care
aliases: [deadhead, dead heading]
facts:
  description: Deadheading is removing faded flowers before they set seed.
  uses: Deadheading keeps many plants flowering longer and stops them self-seeding.
  pruning:
    - To deadhead, cut or pinch off the spent flower with its stalk, just above the next leaf or bud, about once a week.
    - Deadhead spring bulbs but leave their leaves until they yellow.
    - Do not deadhead plants grown for fruit, hips or seed.
    - Shear plants with many small flowers back by about a third after each flush.
    - Whether to cut off a flower depends on the plant. Remove flower stalks from basil, rhubarb, garlic and other crops grown for leaves or bulbs, and from weak new transplants. Leave them on anything grown for fruit or seed. On ornamentals, cut them once they fade.
