name: citrus psyllid
kind: pest
category: insect
scientific_name: Diaphorina citri
aliases: [asian citrus psyllid, citrus psylla, psyllid, psylla]
hosts: [citrus, curry leaf]
facts:
  description: The Asian citrus psyllid is a small sap sucker that spreads citrus greening.
  symptoms:
    - Mottled brown insects 3–4 mm long feed on new shoots with their tails tilted up.
    - Yellow nymphs give off curly white wax.
    - New leaves are twisted and sooty.
    - Yellow-orange, almond-shaped eggs are tucked into the tips of unopened shoots.
  prevention: Buy certified trees, check each new flush and control ants.
  treatment:
    - Treat new flushes with a locally approved insecticide, following its label, and report psyllids in areas where they are new.
    - To control citrus psylla in kinnow, orange or lime, spray the spring and monsoon flushes as they open with horticultural oil, imidacloprid or thiamethoxam, avoiding bloom and following the label. Do not grow curry leaf near the orchard.
  cause: Citrus psyllid breeds on new flushes of growth, and spreads on nursery citrus and curry leaf plants.
relations:
  controlled_by: [horticultural oil, integrated pest management]
