name: aster
kind: plant
category: flower
scientific_name: Symphyotrichum
aliases: [michaelmas daisy]
facts:
  description: Asters are hardy perennials with purple, pink or white daisies in autumn. Grow them in sun, cut them back by a third in early summer and divide every three years.
  symptoms: Asters often go brown and bare at the base from dry soil, powdery mildew, rust or lace bugs. Water at the roots, thin the stems and clear old growth in winter. The plants usually still flower.
  pruning: Cut tall asters back by half in early summer for bushier plants that do not flop, and stop by midsummer. Divide them in spring every three years.
