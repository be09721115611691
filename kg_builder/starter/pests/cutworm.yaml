name: cutworm
kind: pest
category: insect
aliases: [cut worm, black cutworm, greasy cutworm, katua]
hosts: [tomato, pepper, brassica, maize, potato, chickpea, bean, lettuce, tobacco, sunflower, flax, cucurbit, pea, onion, carrot, beet, spinach, eggplant, cotton, wheat, lawn grass, okra]
facts:
  description: Cutworms are moth caterpillars that hide in the soil by day and fell seedlings at night.
  symptoms:
    - Seedlings are cut off at soil level overnight and left lying.
    - Plump, greasy grey-brown caterpillars curl into a C in the soil nearby.
    - Potato tubers may have gouged holes.
    - The smooth larvae are 2.5–5 cm long, feed at night and hide by day in the top few centimetres of soil.
    - Young larvae chew small, irregular holes in leaves, and some kinds climb to bite into low fruit.
  prevention: Clear weeds two weeks before planting and push a card collar 2–3 cm into the soil around each transplant.
  treatment:
    - Dig around cut plants and remove the cutworms; for heavy attacks treat in the evening with a locally approved insecticide, following its label.
    - For cutworm in potato, cabbage or tomato fields, plough early, flood the plot briefly and collect the larvae from under small heaps of weeds each morning. If losses continue, spray the stem bases in the evening with Bt or an approved insecticide, following the label.
    - To control cutworm in gram, maize or sunflower seedlings, clear weeds well before sowing and lay small heaps of grass overnight to collect the larvae. Irrigate so that birds can take them. Spray the base of the plants at dusk with chlorantraniliprole or a pyrethroid only in damaged patches, following the label.
  cause: Cutworms hatch from eggs that moths lay on weeds and crop remains, so they are worst on newly dug grass or weedy ground.
  life_cycle:
    - Moths lay eggs on low plants, debris or soil.
    - The eggs hatch into larvae.
    - The larvae hide in the soil by day and cut stems at night.
    - The larvae pupate in the soil.
    - Moths emerge from the pupae.
    - Many kinds overwinter in the soil as part-grown larvae.
relations:
  is_a: [caterpillar]
  controlled_by: [tillage, hand weeding]
