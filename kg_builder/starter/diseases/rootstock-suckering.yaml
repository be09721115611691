name: rootstock suckering
kind: disease
category: disorder
hosts: [rose, citrus, apple, plum, cherry, pear, peach, flowering cherry]
facts:
  description: The rootstock of a grafted plant can send up shoots of its own.
  symptoms: Vigorous shoots from below the graft have different leaves, flowers or thorns from the rest of the plant.
  treatment: Pull or cut suckers off where they start, as soon as they appear, or they will outgrow the grafted variety.
