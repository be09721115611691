name: vermiculite
kind: input
category: amendment
facts:
  description: Vermiculite is a light, flaky, heat-expanded mineral that holds water and nutrients.
  uses: Vermiculite keeps seed mixes moist and is used to cover fine seed, whereas perlite is better for drainage.
