name: red pumpkin beetle
kind: pest
category: insect
scientific_name: Aulacophora foveicollis
synonyms: [Raphidopalpa foveicollis]
aliases: [pumpkin beetle, lalri, laladi, lal bhundi]
hosts: [pumpkin, bottle gourd, cucumber, melon, watermelon, sponge gourd, ridge gourd, squash]
facts:
  description: The red pumpkin beetle is a leaf beetle that destroys cucurbit seedlings in South Asia.
  symptoms:
    - Shiny orange-red beetles about 7 mm long chew round holes in the leaves.
    - Seedlings are eaten bare.
    - Cream grubs bore into roots and fruit lying on the soil.
    - Yellow-orange eggs are laid in moist soil by the stem, and plants with bored roots wilt.
  prevention: Plough after harvest, sow early and net the seedlings.
  treatment:
    - Collect the beetles in the early morning, and if seedlings are threatened use a locally approved insecticide, following its label.
    - To control red pumpkin beetle (laladi) on pumpkin, karela and other gourds, hand-pick the beetles at dawn, dust seedlings with wood ash and spray neem. If young plants are being stripped, use malathion or cyantraniliprole in the evening, following the label. Plough after harvest to kill the grubs.
  cause: Red pumpkin beetles shelter in soil and old vines over winter, and attack cucurbit seedlings as the weather warms.
relations:
  controlled_by: [row cover, tillage, neem oil]
