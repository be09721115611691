# For a measure: those that answer in its place ("" is the topic itself), the words that mark it, and the sentence
# that frames a bare figure.
scientific_name: {says: "The scientific name of {name} is {value}."}
family: {says: "{name} belongs to the family {value}."}
flowering: {words: flower bloom blossom}
sowing_depth: {words: deep depth, says: "Sow or plant {name} at a depth of {value}."}
seed_rate: {words: rate hectare acre}
germination_time: {words: germinate germination sprout}
propagation: {words: propagate propagation}
transplanting: {words: transplant repot}
container: {words: pot}
plant_spacing: {instead: [row_spacing], words: apart, says: "Space {name} plants at {value}."}
row_spacing: {words: row, says: "Space the rows of {name} at {value}."}
shade_tolerance: {words: shade}
optimal_rainfall: {instead: [absolute_rainfall], words: rain rainfall}
absolute_rainfall: {instead: [optimal_rainfall], words: rain rainfall tolerate}
drought_tolerance: {words: drought tolerant tolerate}
daily_water: {words: drink day daily}
optimal_ph: {instead: [absolute_ph], words: ph, says: "{name} grows best at pH {value}."}
absolute_ph: {instead: [optimal_ph], words: ph tolerate, says: "{name} tolerates pH {value}."}
optimal_temperature: {instead: [absolute_temperature], words: comfortable, says: "{name} does best at {value}."}
absolute_temperature: {instead: [optimal_temperature], words: tolerate, says: "{name} can grow at {value}."}
germination_temperature: {words: germinate germination}
frost_tolerance: {instead: [killing_temperature], words: frost cold freeze survive tolerate}
killing_temperature: {instead: [frost_tolerance], words: kill damage frost}
hardiness_zone: {instead: [frost_tolerance], words: zone hardy hardiness, says: "{name} is hardy in USDA zone {value}."}
body_temperature: {words: body}
time_to_harvest: {instead: [time_to_bearing, crop_cycle], words: day week month maturity grow}
crop_cycle: {instead: [time_to_harvest], words: season duration day}
time_to_bearing: {instead: [time_to_harvest], words: year bear fruit}
crop_yield: {words: hectare acre}
milk_yield: {words: milk day litre}
egg_yield: {words: egg lay year}
storage_temperature: {words: temperature}
storage_life: {words: last week month shelf}
height: {words: tall height high, says: "The height of {name} is {value}."}
spread: {words: wide spread width, says: "The spread of {name} is {value}."}
weight: {words: weigh weight heavy, says: "The adult weight of {name} is {value}."}
prevention: {words: prevent avoid}
treatment: {words: treatment cure}
floor_space: {words: space room square}
gestation: {instead: [incubation], words: pregnant pregnancy gestation period}
incubation: {instead: [gestation], words: hatch incubate incubation egg period}
litter_size: {words: litter young}
breeding_age: {words: age old}
heat_cycle: {words: heat cycle often}
weaning_age: {words: wean age}
pollination: {words: pollinate pollination}
life_cycle: {words: life cycle}
longevity: {instead: [""], words: year, says: "The lifespan of {name} is {value}."}
