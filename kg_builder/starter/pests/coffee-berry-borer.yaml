name: coffee berry borer
kind: pest
category: insect
scientific_name: Hypothenemus hampei
hosts: [coffee]
facts:
  description: Coffee berry borer is a tiny black beetle that breeds inside coffee beans.
  symptoms:
    - Coffee berry borer leaves a pinhole at the tip of the berry and tunnelled beans inside.
    - Tiny black beetles and white grubs are inside the cherries, which fall early.
  control: To control coffee berry borer, pick ripe berries often and clear every leftover from trees and ground after harvest. Prune heavy shade, hang alcohol-baited traps and spray Beauveria when beetles are flying, following the label.
