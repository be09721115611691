name: european corn borer
kind: pest
category: insect
scientific_name: Ostrinia nubilalis
aliases: [corn borer, ECB]
hosts: [maize, pepper, potato, common bean]
facts:
  description: The European corn borer is a caterpillar that tunnels maize stalks in Europe and North America.
  symptoms:
    - Stalks and tassels break at holes marked by sawdust-like droppings.
    - Whorl leaves have rows of shot holes.
    - Pale, dark-headed larvae bore into ears and peppers.
    - Flat white eggs overlap like fish scales under the leaves.
    - Larvae are about 2.5 cm long and pinkish grey with small brown spots, and enter peppers under the cap.
  prevention: Shred or plough in stalks after harvest and grow resistant hybrids.
  treatment: Treat young larvae before they enter the stalk with a locally approved Bacillus thuringiensis spray, following its label.
  cause: European corn borer overwinters in maize stalks left in the field, and is favoured by warm, calm, humid nights.
  life_cycle:
    - Full-grown larvae overwinter in old stalks.
    - The larvae pupate in the stalks in spring.
    - Moths emerge from the pupae and lay eggs under the leaves.
    - The eggs hatch into larvae in 4–9 days.
    - The larvae feed in the whorl and then bore into the stalks and ears.
relations:
  is_a: [caterpillar]
  controlled_by: [resistant varieties, sanitation, Bacillus thuringiensis]
