name: chalkbrood
kind: disease
category: fungus
aliases: [chalk brood]
hosts: [honey bee]
facts:
  description: Chalkbrood is a fungal disease of bee larvae, commonest in cool, damp springs.
  symptoms:
    - Hard, chalky white or grey-black dead larvae lie in cells and at the hive entrance.
    - The brood is patchy.
    - The colony builds up slowly.
    - Mummified grubs like small pieces of chalk rattle in the comb in cool, damp weather.
  cause: Chalkbrood develops when larvae that have eaten the spores are chilled.
  prevention: To prevent chalkbrood, keep hives dry, sunny and no bigger than the bees can warm.
  treatment: Chalkbrood usually clears in warm weather; if not, replace affected comb and requeen.
  toxicity: Chalkbrood affects only bee larvae. It does not harm people, and honey from the hive is safe to eat.
relations:
  caused_by: [Ascosphaera apis]
