name: colorado potato beetle
kind: pest
category: insect
scientific_name: Leptinotarsa decemlineata
aliases: [potato beetle, colorado beetle, potato bug]
hosts: [potato, eggplant, tomato, ground cherry, tomatillo]
facts:
  description: The Colorado potato beetle is a leaf eater that readily becomes resistant to insecticides.
  symptoms:
    - Rounded yellow beetles with ten black stripes feed on the leaves.
    - Humped, brick-red larvae with black side spots strip the shoots.
    - Orange eggs are clustered under leaves.
    - Adults are about 1 cm long, and the larvae have black heads and two rows of spots on each side.
    - Feeding starts at the leaf edges and can defoliate the plant, leaving stems smeared with black frass.
  prevention: Rotate potatoes far from last year's plot, mulch with straw and use row covers.
  treatment:
    - Pick off beetles and larvae and crush the eggs; if needed, treat young larvae with a locally approved insecticide, following its label.
    - The Colorado beetle must be reported in the UK and other countries that are free of it.
  cause: Colorado potato beetles overwinter in the soil, so they are worst where potatoes are grown in or near the same ground each year.
  life_cycle:
    - Adults overwinter in the soil.
    - In spring the adults emerge and walk or fly to potato plants.
    - The females lay orange eggs under the leaves.
    - The eggs hatch into larvae in 4–10 days.
    - The larvae feed on the leaves for 2–3 weeks.
    - The larvae drop to the ground and pupate in the soil.
    - New adults emerge from the pupae in 5–10 days.
relations:
  controlled_by: [crop rotation, row cover, mulch]
