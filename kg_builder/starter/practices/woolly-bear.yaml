name: woolly bear
kind: input
category: beneficial
scientific_name: Pyrrharctia isabella
facts:
  description: The woolly bear is the black and rust, furry caterpillar of a tiger moth. Woolly bears eat mostly weeds, overwinter under leaves and need no control. The width of the bands does not forecast the winter.
