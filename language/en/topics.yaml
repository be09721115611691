# How each topic is answered.
#   leads: the measures that make up the answer to a general question, in order. "-" is the topic's own sentences,
#          and "a|b" takes the first that has facts.
#   words: those that only say which topic is meant, and so do not choose between its facts.
#   ask:   a question on the topic, for buttons.
description: {leads: ["-"], words: describe description define definition, ask: "What is {}?"}
taxonomy: {leads: [scientific_name, family, "-|is_a"], words: scientific botanical latin family classify classification class term called, ask: "What is the scientific name of {}?"}
origin: {leads: ["-"], words: origin originate originally come native first, ask: "Where does {} come from?"}
uses: {leads: ["-|controlled_by"], words: benefit purpose useful, ask: "What is {} used for?"}
varieties: {leads: ["-|is_a"], words: variety breed cultivar improved different, ask: "Which varieties of {} are there?"}
planting_method: {leads: ["-", sowing_depth], words: grow sow cultivate cultivation cultural package seed care, ask: "How do I grow {}?"}
planting_time: {leads: ["-"], words: sow grow season start month seed, ask: "When should I plant {}?"}
spacing: {leads: [plant_spacing, row_spacing, "-"], words: space far apart distance between close, ask: "How far apart do I plant {}?"}
light: {leads: ["-", shade_tolerance], words: sun light sunlight sunshine hour grow, ask: "How much sun does {} need?"}
water: {leads: ["-|optimal_rainfall", daily_water], words: water irrigate irrigation often grow, ask: "How much water does {} need?"}
soil: {leads: ["-"], words: soil grow ground, ask: "What soil does {} like?"}
ph: {leads: [optimal_ph, absolute_ph, "-"], words: ph soil level range grow, ask: "What soil pH does {} like?"}
temperature: {leads: [optimal_temperature, "-|frost_tolerance", hardiness_zone], words: temperature climate temp grow degree range, ask: "What temperature does {} need?"}
fertilizer: {leads: ["-", "-"], words: fertiliser feed dose manure nutrient apply application management, ask: "What fertilizer does {} need?"}
pruning: {leads: ["-"], words: prune trim cut back, ask: "How do I prune {}?"}
harvest: {leads: ["-", "time_to_harvest|time_to_bearing|crop_cycle"], words: harvest pick ready ripe mature grow season, ask: "When do I harvest {}?"}
yield: {leads: ["crop_yield|milk_yield|egg_yield", "-"], words: yield produce production expect, ask: "What is the yield of {}?"}
storage: {leads: ["-", storage_life, storage_temperature], words: store storage keep, ask: "How do I store {}?"}
size: {leads: [height, spread, weight, "-"], words: size big large grow, ask: "How big does {} get?"}
companions: {leads: [companion_of, "-"], words: companion grow next together, ask: "What grows well with {}?"}
diseases: {leads: ["-", "has_disease|caused_by|spread_by"], words: disease common affect control attack management, ask: "What diseases affect {}?"}
pests: {leads: ["-", has_pest], words: pest insect bug common attack affect control management, ask: "What pests attack {}?"}
weeds: {leads: ["-", has_weed], words: weed control management, ask: "How do I control weeds in {}?"}
symptoms: {leads: ["-", "-"], words: symptom sign identify, ask: "What are the signs of {}?"}
cause: {leads: ["-", caused_by, spread_by], words: cause reason, ask: "What causes {}?"}
control: {leads: [prevention, treatment, "-"], words: control manage management rid treat attack infestation kill stop remedy, ask: "How do I control {}?"}
hosts: {leads: ["has_pest|has_disease|has_weed", "-"], words: host attack affect infect, ask: "What does {} attack?"}
toxicity: {leads: ["-", "-", "-"], words: toxic poisonous poison safe harmful dangerous, ask: "Is {} poisonous?"}
feed: {leads: ["-"], words: feed eat food diet raise, ask: "What should I feed {}?"}
housing: {leads: ["-", floor_space], words: house housing shelter raise keep, ask: "What housing does {} need?"}
reproduction: {leads: ["gestation|incubation|pollination|life_cycle", "-"], words: breed reproduce reproduction, ask: "How does {} reproduce?"}
lifespan: {leads: [longevity, "-"], words: live life lifespan span old expectancy, ask: "How long does {} live?"}
