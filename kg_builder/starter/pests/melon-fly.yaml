name: melon fly
kind: pest
category: insect
scientific_name: Zeugodacus cucurbitae
synonyms: [Bactrocera cucurbitae, Dacus cucurbitae]
aliases: [fruit fly, melon fruit fly, cucurbit fruit fly]
hosts: [cucurbit]
facts:
  description: The melon fly is the main pest of gourds, cucumbers and melons in tropical Asia.
  symptoms:
    - Young fruit has oozing punctures and white maggots inside.
    - Fruit bends, yellows, rots and drops.
    - Reddish-brown, wasp-like flies rest under leaves.
    - The adult is 6–8 mm long, with three yellow stripes on its back and a dark spot at each wing tip.
  prevention: Bag young fruit, destroy all stung fruit and turn the soil after harvest.
  treatment:
    - Hang cue-lure traps from flowering and apply a locally approved protein bait, following its label.
    - To control fruit fly in bottle gourd, cucumber, bitter gourd or pumpkin, collect and deeply bury stung fruit twice a week and hang cue-lure traps from flowering. Bag young fruit, and spot-spray a jaggery or protein bait with spinosad or malathion on leaves and border plants, following the label.
  cause: Melon fly builds up in warm, humid weather where infested gourds are left in the field.
relations:
  controlled_by: [sanitation, pheromone trap]
