name: onion maggot
kind: pest
category: insect
scientific_name: Delia antiqua
aliases: [onion fly, root maggot]
hosts: [onion, shallot, leek, garlic]
facts:
  description: The onion maggot is the larva of a grey fly that attacks onions in cool, wet seasons.
  symptoms:
    - White maggots feed in the base of a soft, rotting bulb.
    - Seedlings yellow and collapse along the row.
    - Plants break off when pulled.
    - Outer leaves go limp and yellow, and lifted onions are tunnelled, with brown pupae in the soil nearby.
  prevention: Rotate, cover the crop with mesh, avoid fresh manure and clear waste onions.
  treatment:
    - Pull and destroy infested plants, as sprays do not reach maggots in the bulb.
    - To control onion maggot in the field, pull and destroy wilting plants, rotate away from onion and garlic, and avoid fresh manure, which draws the flies. Mix neem cake into the soil before planting. In bad patches use an approved soil insecticide, following the label.
  cause: Onion maggot is worst in cool, wet springs, on soil rich in fresh organic matter or where onions grew before.
  life_cycle:
    - Flies emerge from the soil in spring.
    - The females lay eggs at the base of the plants.
    - The eggs hatch into maggots within a week.
    - The maggots bore into the bulb and feed for 2–3 weeks.
    - The maggots pupate in the soil, and the last brood overwinters there.
relations:
  controlled_by: [row cover, crop rotation, sanitation]
