name: cigar end rot
kind: disease
category: fungus
hosts: [banana]
facts:
  description: Cigar end rot is a fungal disease that enters bananas through the dead flower.
  symptoms: Fruit tips turn black, dry and ash grey, like a burnt cigar.
  treatment: Remove dead flower parts and affected fingers, then cover the bunch with a ventilated sleeve.
