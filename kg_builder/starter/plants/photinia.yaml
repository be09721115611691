name: photinia
kind: plant
category: shrub
scientific_name: Photinia
aliases: [red tip photinia]
facts:
  description: Photinia is an evergreen hedging shrub with red new leaves, for sun and good airflow.
  diseases: Red or purple spots and leaf drop on photinia are leaf spot, worst in damp, crowded or often-sheared hedges. Clear fallen leaves, keep sprinklers off and avoid summer trimming. Replace plants that are stripped every year.
  pruning: Trim photinia in spring and again in early summer for more red growth, but not in late summer, as soft shoots catch frost and leaf spot. Overgrown plants regrow from hard pruning in spring.
