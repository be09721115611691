# Model-written wordings for timing each route. Nothing was trained or tuned on them.
# {plant} is any crop or plant of the graph, {crop} and {pest} are everyday ones, and {sign} is a line of `signs`.

attribute:
  - what soil acidity suits {plant}?
  - best ph for growing {plant}
  - which pH range does {plant} prefer
  - how much sunlight should {plant} get?
  - light requirements of {plant}
  - what spacing should I use for {plant}?
  - how far apart do {plant} plants go
  - distance between rows of {plant}
  - how tall will {plant} grow?
  - what height does {plant} reach
  - how often should {plant} be watered?
  - watering needs of {plant}
  - what kind of soil is best for {plant}?
  - which soil does {plant} do well in
  - when is {plant} ready to pick?
  - how many days until I can harvest {plant}
  - what can {plant} be used for?
  - where is {plant} originally from
  - what is the latin name for {plant}?
  - which plant family is {plant} in
  - ideal temperature for {plant}
  - what should I fertilise {plant} with?
  - which insects go for {plant}?
  - what diseases does {plant} get
  - how can I propagate {plant}?
  - how deep should {plant} seed be sown
  - tell me about {plant}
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
  - what is the life cycle of {pest}?
  - where does {pest} lay its eggs?
  - what happens after the eggs of {pest} hatch?
prediction:
  - could {pest} attack {crop}?
  - what other pests might attack {crop}?
ngm:
  - who first grew {plant}?
  - which part of {plant} is eaten?
multi_hop:
  - where is the plant that is grown beside {plant} native to?
  - in which season is the host of {pest} harvested?
passage:
  - what old customs involve {plant}?
  - which traders carried {plant} abroad?

signs:
  - yellow patches and curling leaves
  - brown rings on the lower leaves
  - a white powdery coating
  - sudden wilting although the soil is damp
  - small holes chewed in the young leaves
  - black sunken spots and a soft rot
  - sticky leaves with tiny green insects
  - stunted growth with swollen roots
