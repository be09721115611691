name: cucumber beetle
kind: pest
category: insect
aliases: [striped cucumber beetle, spotted cucumber beetle]
hosts: [cucumber, melon, squash, pumpkin, watermelon]
facts:
  description: Cucumber beetles are American leaf beetles that chew cucurbits and spread bacterial wilt.
  symptoms:
    - Yellow beetles about 6 mm long, with black stripes or spots, gather in flowers and on leaves.
    - Seedlings and leaves are chewed.
    - Fruit is scarred and vines may wilt.
    - Orange-yellow eggs lie in the soil by the stem, and slender white larvae with brown heads tunnel in roots and rind.
  prevention: Use row covers until flowering, rotate and clear old vines.
  treatment: Knock beetles into soapy water in the morning; if seedlings are threatened, spray at dusk with a locally approved insecticide, following its label.
  cause: Cucumber beetles overwinter in debris and field edges, and are drawn to the scent of young cucurbits in spring.
  life_cycle:
    - Adults overwinter in plant litter at field edges.
    - In spring the adults fly to young cucurbits.
    - The females lay eggs in the soil at the base of the plants.
    - The eggs hatch into larvae, which feed on the roots for 2–4 weeks.
    - The larvae pupate in the soil.
    - New adults emerge from the pupae in summer.
relations:
  controlled_by: [row cover, crop rotation, sticky trap]
