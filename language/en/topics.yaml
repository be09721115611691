# How each topic is answered.
#   leads: the measures that make up the answer to a general question, in order. "-" is the topic's own sentences,
#          and "a|b" takes the first that has facts.
#   words: those that only say which topic is meant, and so do not choose between its facts.
description: {leads: ["-"], words: describe description define definition}
taxonomy: {leads: [scientific_name, family, "-|is_a"], words: scientific botanical latin family classify classification class term called}
origin: {leads: ["-"], words: origin originate originally come native first}
uses: {leads: ["-|controlled_by"], words: benefit purpose useful}
varieties: {leads: ["-|is_a"], words: variety breed cultivar improved different}
planting_method: {leads: ["-", sowing_depth], words: grow sow cultivate cultivation cultural package seed care}
planting_time: {leads: ["-"], words: sow grow season start month seed}
spacing: {leads: [plant_spacing, row_spacing, "-"], words: space far apart distance between close}
light: {leads: ["-", shade_tolerance], words: sun light sunlight sunshine hour grow}
water: {leads: ["-|optimal_rainfall", daily_water], words: water irrigate irrigation often grow}
soil: {leads: ["-"], words: soil grow ground}
ph: {leads: [optimal_ph, absolute_ph, "-"], words: ph soil level range grow}
temperature: {leads: [optimal_temperature, "-|frost_tolerance", hardiness_zone], words: temperature climate temp grow degree range}
fertilizer: {leads: ["-", "-"], words: fertiliser feed dose manure nutrient apply application management}
pruning: {leads: ["-"], words: prune trim cut back}
harvest: {leads: ["-", "time_to_harvest|time_to_bearing|crop_cycle"], words: harvest pick ready ripe mature grow season}
yield: {leads: ["crop_yield|milk_yield|egg_yield", "-"], words: yield produce production expect}
storage: {leads: ["-", storage_life, storage_temperature], words: store storage keep}
size: {leads: [height, spread, weight, "-"], words: size big large grow}
companions: {leads: [companion_of, "-"], words: companion grow next together}
diseases: {leads: ["-", "has_disease|caused_by|spread_by"], words: disease common affect control attack management}
pests: {leads: ["-", has_pest], words: pest insect bug common attack affect control management}
weeds: {leads: ["-", has_weed], words: weed control management}
symptoms: {leads: ["-", "-"], words: symptom sign identify}
cause: {leads: ["-", caused_by, spread_by], words: cause reason}
control: {leads: [prevention, treatment, "-"], words: control manage management rid treat attack infestation kill stop remedy}
hosts: {leads: ["has_pest|has_disease|has_weed", "-"], words: host attack affect infect}
toxicity: {leads: ["-", "-", "-"], words: toxic poisonous poison safe harmful dangerous}
feed: {leads: ["-"], words: feed eat food diet raise}
housing: {leads: ["-", floor_space], words: house housing shelter raise keep}
reproduction: {leads: ["gestation|incubation|pollination|life_cycle", "-"], words: breed reproduce reproduction}
lifespan: {leads: [longevity, "-"], words: live life lifespan span old expectancy}
