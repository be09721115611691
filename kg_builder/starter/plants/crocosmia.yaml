name: crocosmia
kind: plant
category: flower
scientific_name: Crocosmia
aliases: [montbretia]
facts:
  description: Crocosmia grows from corms planted 8–10 cm (3–4 in) deep in sun, with red or orange flowers in summer. Clumps spread fast and flower less when crowded, so divide them in spring.
  symptoms: Crocosmia that is all leaf and no flower is crowded, shaded or dry. Lift it in spring and replant the top corms 8–10 cm deep in sun. Bronzed, speckled leaves are spider mites.
