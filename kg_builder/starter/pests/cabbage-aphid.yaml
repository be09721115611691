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
  treatment: To control aphids in cabbage and cauliflower fields, remove the first infested leaves, hang yellow sticky traps and spray neem oil or soap solution with a sticker. If colonies spread before heading, use acetamiprid or thiamethoxam, following the label.
relations:
  is_a: [aphid]
  controlled_by: [ladybird, insecticidal soap, row cover]
