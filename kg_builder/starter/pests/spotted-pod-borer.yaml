name: spotted pod borer
kind: pest
category: insect
scientific_name: Maruca vitrata
synonyms: [Maruca testulalis]
aliases: [pod borer, legume pod borer, maruca, fruit borer]
hosts: [cowpea, pigeon pea, mung bean, black gram, lablab, common bean]
facts:
  description: The spotted pod borer is a caterpillar that eats the flowers and pods of tropical legumes.
  symptoms:
    - Flowers and pods are webbed together with droppings.
    - A cream caterpillar with rows of dark spots hides inside.
    - Pods are holed and seeds eaten.
    - Larvae reach about 18 mm, and the moth has brown forewings with white patches.
  prevention: Sow on time, avoid dense stands and check flowers from bud stage.
  treatment:
    - Remove webbed clusters and at early flowering treat with a locally approved Bacillus thuringiensis spray, following its label.
    - To manage pod borer in lablab, cowpea or French bean, remove webbed flowers and bored pods and spray neem seed kernel extract or Bt from bud stage. If damage continues, use emamectin benzoate or chlorantraniliprole just after a picking, following the label.
    - To control spotted pod borer (Maruca) in moong, urad, cowpea and arhar, spray at budding, as soon as the first flowers are webbed together, with chlorantraniliprole, flubendiamide or spinosad, following the label. Larvae inside old webs are hard to reach.
  cause: Spotted pod borer builds up in warm, humid weather on dense legume crops in flower.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis, neem oil, integrated pest management]
