name: penstemon
kind: plant
category: flower
scientific_name: Penstemon
aliases: [beardtongue]
facts:
  description: Penstemons have tubular flowers loved by bees and hummingbirds, and need sun and sharp drainage. Deadhead them, and leave the old stems until spring before cutting back.
  pruning: Deadhead penstemons through summer, but leave the old stems over winter and cut back to new low shoots in spring. Most losses come from wet winter soil, so take tip cuttings in late summer.
