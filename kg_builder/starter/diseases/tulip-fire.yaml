name: tulip fire
kind: disease
category: fungus
hosts: [tulip]
facts:
  description: Tulip fire is a Botrytis disease of wet springs.
  symptoms: Leaves come up twisted and scorched, with brown spots and grey mould, and petals are spotted.
  treatment: Dig up and bin affected bulbs, and plant no tulips there for three years.
