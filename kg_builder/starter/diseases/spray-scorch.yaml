name: spray scorch
kind: disease
category: disorder
aliases: [phytotoxicity]
hosts: [plants]
facts:
  description: Spray scorch is leaf damage from soap, oil, sulphur or other sprays used too strong or in heat.
  symptoms:
    - Brown or bleached spots and burnt edges appear a day or two after spraying, where drops collected, and new leaves are clean.
    - Leaves turn blotchy, curl or fall after neem oil, washing-up liquid or a home-made spray was used in sun.
  treatment: Rinse the leaves and stop spraying; new growth is usually sound. Next time test a few leaves, and spray in the cool of the day, following the label.
