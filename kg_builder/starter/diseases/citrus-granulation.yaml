name: citrus granulation
kind: disease
category: disorder
hosts: [citrus]
facts:
  description: Granulation is a drying of the juice sacs in citrus fruit.
  symptoms: Large fruit looks normal but is dry, pale, ricey and tasteless inside, starting at the stalk end.
  treatment: Pick as soon as fruit is ripe, water evenly and avoid heavy nitrogen. Young trees often grow out of it.
