name: cedar apple rust
kind: disease
category: fungus
aliases: [cedar-apple rust, cedar rust, apple rust, rust]
hosts: [apple, crabapple, juniper, hawthorn]
facts:
  description: Cedar apple rust is a fungal disease that moves back and forth between junipers and apples.
  symptoms:
    - Apple leaves get bright yellow-orange spots, later with tiny tubes underneath.
    - Junipers carry brown galls that sprout orange jelly horns in spring rain.
    - Apple fruit may be spotted and leaves drop early.
    - Leaf spots often have a red border and develop black dots on top before the fringed spore tubes (aecia) form below.
    - Fruit lesions are orange, slightly raised and usually near the calyx end.
  cause: Cedar apple rust is caused by a Gymnosporangium fungus that needs both a juniper, such as eastern red cedar, and an apple.
  prevention: Plant resistant apples and cut galls off nearby junipers in late winter.
  treatment: Spotted leaves cannot be cured, so next spring protect apples from pink bud with a locally approved fungicide, following its label.
  life_cycle:
    - The fungus overwinters in galls on junipers.
    - The galls release spores in spring rain.
    - The spores blow onto young apple leaves and infect them.
    - In summer, new spores form under the apple leaves and blow back to junipers.
    - New galls form on the junipers and mature in the second spring.
relations:
  caused_by: [Gymnosporangium juniperi-virginianae]
  controlled_by: [resistant varieties, pruning]
