name: coffee berry disease
kind: disease
category: fungus
hosts: [coffee]
facts:
  description: Coffee berry disease is a Colletotrichum fungus of arabica coffee in cool, wet African highlands.
  symptoms:
    - Coffee berry disease makes dark, sunken spots on green berries, which blacken and drop or dry on the branch.
    - Young cherries turn black and mummify in cool, wet weather, with pale pink spore masses on the spots.
  treatment: To control coffee berry disease, prune for air, strip old berries and spray copper from flowering through the rains, following the label. The lasting answer is to plant or graft a resistant variety such as Ruiru 11 or Batian.
