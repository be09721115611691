name: net blotch
kind: disease
category: fungus
hosts: [barley]
facts:
  description: Net blotch is a fungal disease carried on barley seed and stubble.
  symptoms:
    - Leaves have dark brown streaks in a fine net pattern, with yellowing round them.
    - Barley leaves have oval, dark brown spots or long stripes and die back from the tip.
  treatment: Rotate, sow treated seed of a resistant variety, and spray a triazole or strobilurin fungicide if it spreads, following the label.
