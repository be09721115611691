name: squash bug
kind: pest
category: insect
scientific_name: Anasa tristis
hosts: [squash, pumpkin, zucchini, melon, cucumber]
facts:
  description: The squash bug is a North American sap sucker that wilts squash and pumpkin vines.
  symptoms:
    - Flat grey-brown bugs about 15 mm long, and pale grey nymphs, hide under the leaves.
    - Shiny bronze eggs lie in clusters between the veins.
    - Leaves are speckled yellow, then wilt and turn crisp.
    - Young nymphs are greenish with black legs and feed in groups, and adults have orange-striped edges to the abdomen.
  prevention: Clear vines after harvest and cover young plants until flowering.
  treatment: Crush the eggs, trap adults under boards overnight and treat young nymphs with a locally approved insecticidal soap, following its label.
  cause: Squash bugs overwinter under old vines, boards and debris, and fly to squash in early summer.
  life_cycle:
    - Adults overwinter under debris and in buildings.
    - In early summer the adults fly to squash plants.
    - The females lay bronze eggs under the leaves.
    - The eggs hatch into nymphs in about 10 days.
    - The nymphs become adults in 4–6 weeks.
relations:
  controlled_by: [row cover, sanitation, crop rotation]
