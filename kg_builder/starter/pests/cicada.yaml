name: cicada
kind: pest
category: insect
hosts: [oak, maple, apple, dogwood]
facts:
  description: Cicadas are large, loud, harmless insects that emerge from finger-sized holes in the soil and leave brown shells on trunks.
  symptoms:
    - Cicadas slit pencil-thick twigs to lay eggs, so that the tips turn brown. Flowers and vegetables are not harmed.
    - Twig ends snap and hang with dead leaves, and empty brown shells cling to the trunk.
  control: Do not spray for cicadas. In a mass emergence, cover young trees with netting of 1 cm (⅜ in) mesh or finer for about six weeks.
