# A question on each topic, for buttons.
description: What is {name}?
taxonomy: What is the scientific name of {name}?
origin: Where does {name} come from?
uses: What is {name} used for?
varieties: Which varieties of {name} are there?
planting_method: How do I grow {name}?
planting_time: When should I plant {name}?
spacing: How far apart do I plant {name}?
light: How much sun does {name} need?
water: How much water does {name} need?
soil: What soil does {name} like?
ph: What soil pH does {name} like?
temperature: What temperature does {name} need?
fertilizer: What fertilizer does {name} need?
pruning: How do I prune {name}?
harvest: When do I harvest {name}?
yield: What is the yield of {name}?
storage: How do I store {name}?
size: How big does {name} get?
companions: What grows well with {name}?
diseases: What diseases affect {name}?
pests: What pests attack {name}?
weeds: How do I control weeds in {name}?
symptoms: What are the signs of {name}?
cause: What causes {name}?
control: How do I control {name}?
hosts: What does {name} attack?
toxicity: Is {name} poisonous?
feed: What should I feed {name}?
housing: What housing does {name} need?
reproduction: How does {name} reproduce?
lifespan: How long does {name} live?
control_on_host: How do I control {name} in {host}?
rest: Show me the rest
