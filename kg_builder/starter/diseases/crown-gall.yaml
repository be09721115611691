name: crown gall
kind: disease
category: bacterium
hosts: [rose, {text: grape, credit: Plant Stress Ontology}, apple, peach, cherry, plum, raspberry, blackberry, walnut, willow, euonymus, persimmon, wisteria, almond, apricot, pear, blueberry, pecan]
facts:
  description: Crown gall is a bacterial disease that makes tumours on roots and stems.
  symptoms:
    - Rough, woody lumps grow at the soil line, on roots or at the graft.
    - Young galls are pale and spongy, then darken and crack.
    - Young plants are weak and stunted.
    - The galls range from pea-sized to over 10 cm, and inside are a disorganised mass with no insect chambers.
    - On grapevines, strings of galls erupt along the trunk after frost injury.
  cause: Crown gall is caused by Agrobacterium in the soil, which enters through wounds.
  prevention: Reject plants with lumps, avoid wounding stems and disinfect tools.
  treatment: Crown gall has no cure, so remove badly galled young plants; established trees often live with it.
relations:
  caused_by: [Agrobacterium tumefaciens]
  controlled_by: [sanitation, resistant varieties]
