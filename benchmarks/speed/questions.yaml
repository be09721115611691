# Model-written wordings for timing each route. Nothing was trained or tuned on them.
# {plant} is any crop or plant of the graph, and a topic or measure in braces is one that has such a fact. {crop} and
# {pest} are everyday ones, {staged} is a pest with a life cycle, and {sign} is a line of `signs`.

attribute:
  - what soil acidity suits {optimal_ph}?
  - best ph for growing {optimal_ph}
  - which pH range does {optimal_ph} prefer
  - how much sunlight should {light} get?
  - light requirements of {light}
  - sun or shade for {light}
  - what spacing should I use for {plant_spacing}?
  - how far apart do {plant_spacing} plants go
  - distance between rows of {row_spacing}
  - how tall will {height} grow?
  - what height does {height} reach
  - how often should {water} be watered?
  - watering needs of {water}
  - how should I irrigate {water}
  - what kind of soil is best for {soil}?
  - which soil does {soil} do well in
  - when is {harvest} ready to pick?
  - best time to harvest {harvest}
  - how many days until I can harvest {time_to_harvest}
  - what can {uses} be used for?
  - where is {origin} originally from
  - what is the native region of {origin}?
  - what is the latin name for {scientific_name}?
  - botanical name of {scientific_name} please
  - which plant family is {family} in
  - ideal temperature for {optimal_temperature}
  - what should I fertilise {fertilizer} with?
  - recommended manure for {fertilizer}
  - which insects go for {has_pest}?
  - usual pests of {has_pest}
  - what diseases does {has_disease} get
  - how can I propagate {propagation}?
  - how deep should {sowing_depth} seed be sown
  - tell me about {description}
  - what sort of plant is {description}?
declined:
  - how do I prune the side shoots of {plant} after a hailstorm?
  - what is the best way to wax {plant} for export?
diagnosis:
  - my {crop} has {sign}, what is wrong with it?
  - why is there {sign} on my {crop}?
logical_form:
  - which crops grow taller than {number} cm?
  - which cereals can be harvested in under {number} days?
  - how many vegetables need more than {number} mm of rain?
  - which vegetables are attacked by {pest}?
  - which pests attack both {crop} and {crop}?
  - which is taller, {crop} or {crop}?
process:
  - what is the life cycle of {staged}?
  - where does {staged} lay its eggs?
  - what happens after the eggs of {staged} hatch?
prediction:
  - could {pest} attack {crop}?
  - what other pests might attack {crop}?
passage:
  - where was {origin} first grown?
  - when is {harvest} harvested?
ngm:
  - what is {uses} grown for?
  - where is {origin} native to?
multi_hop:  # each is read from one passage; `python -m benchmarks reading` times chains
  - what is {uses} grown for?
  - where does {origin} come from?
  - where is {origin} native to?

signs:
  - yellow patches and curling leaves
  - brown rings on the lower leaves
  - a white powdery coating
  - sudden wilting although the soil is damp
  - small holes chewed in the young leaves
  - black sunken spots and a soft rot
  - sticky leaves with tiny green insects
  - stunted growth with swollen roots
