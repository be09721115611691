name: head splitting
kind: disease
category: disorder
hosts: [cabbage]
facts:
  description: Mature cabbages burst when they take up water suddenly.
  symptoms: A firm head cracks or bursts open after heavy rain or watering.
  treatment: Cut split heads and use them at once. Water evenly, and harvest as soon as heads are firm.
