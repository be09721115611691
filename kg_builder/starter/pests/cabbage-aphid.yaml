name: cabbage aphid
kind: pest
category: insect
scientific_name: Brevicoryne brassicae
aliases: [mealy cabbage aphid]
hosts: [cabbage, brussels sprout, kale, broccoli, cauliflower, rapeseed]
facts:
  description: The cabbage aphid is a waxy, grey-green aphid that feeds only on the cabbage family.
  symptoms:
    - Dense, grey, mealy colonies crowd on young leaves, which curl and turn pale.
    - The aphids are about 2 mm long and grey-green under their wax, and foul heads and sprouts with honeydew and cast skins.
  prevention: Clear old brassica stumps before planting new crops, and cover plants with mesh.
  cause: Cabbage aphid carries over on old brassica plants and multiplies in mild, dry weather.
relations:
  is_a: [aphid]
  controlled_by: [ladybird, insecticidal soap, row cover]
