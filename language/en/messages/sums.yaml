# Answers
seed: For {land} you need about {amount}.
yield: From {land} you may expect about {amount}.
area_for_seed: "{amount} of {name} seed will plant about {area}."
area_for_yield: To harvest {amount} of {name} you need about {area}.
area_for_product: "{amount} of {product} gives the {nutrient} for about {area} of {name}."
own_rate: At {rate}, {land} comes to {amount}.
comes_to: "{amount} on {land} is {rate} ({mass})."
irrigation: "{depth} of water on {land} is {amount}."
plants: "{land} takes about {count} {name}, at {spacing}."
row: A row of {length} takes about {count} {name}, {spacing} apart.
rows: "{length} takes about {count} rows of {name}, {spacing} apart."
ground: "{count:,} {name} at {spacing} need about {area}, or {length} of row."
products: "For {subject} you need about {amounts}."
nutrients: For {subject} you need about {amounts}.
for_example: "One way to supply that: {amounts}."
holds: "{amount} of {name} holds {amounts}."
lacks_nutrient: "{name:capital} has no {nutrients:or}, so no amount of it will supply that."
bulky: For {land} you need about {amount}.
in_all: In all that is {amount}.
feed: "{count:,} {name} will eat about {amounts} {period}."
lasts: "{amount} will last {count:,} {name} about {days} days."
water: "{count:,} {name} will drink about {amount} {period}."
milk: "{count:,} {name} may give about {amount} of milk {period}."
eggs: "{count:,} {name} may lay about {amount} eggs {period}, averaged over the year."
animals_for_milk: You need about {count} animals in milk, each giving {rate} a day.
animals_for_eggs: You need about {count} birds, with a year’s eggs from each at {rate}.
space: "{count:,} {name} need about {area} of floor."
holds_animals: "{land} has room for about {count} head ({name})."
enough: "Yes: {land} has room for about {count}."
just_enough: "Only just: {land} has room for about {count}."
not_enough: "No: {land} has room for only about {count}."
gestation: If mated {given}, she is due {result}.
gestation_back: For a birth {given}, the mating falls {result}.
incubation: "{name:capital} eggs set {given} should hatch {result}."
incubation_back: For a hatch {given}, set the {name} eggs {result}.
time_to_harvest: "{name:capital} planted {given} should be ready {result}."
time_to_harvest_back: To harvest {name} {given}, plant {result}.
heat_cycle: After a heat {given}, watch for the next {result}.
weaning_age: Young born {given} are usually weaned {result}.
breeding_age: Born or hatched {given}, they should be ready to breed or lay {result}.
most_likely: The middle of that is {day}.
is: "{left} is {right}."

# The working
working: "Working: {steps:steps}."
equals: "{left} = {right}"
times: "{left} × {by} = {result}"
divided: "{left} ÷ {by} = {result}"
plus: "{left} + {time} = {result}"
minus: "{left} − {time} = {result}"
day_step: "{count:,} × {each} = {result}"
days_step: "{count:,} × {each} × {days} days = {result}"
eggs_step: "{count:,} × {each} a year × {days} ÷ 365 = {result}"
per_plant: "{spacing} = {area} a plant"
week_by_week: "one bird eats {grams} g a day, week by week, or {each} in all"
still: "{amount} is left to supply"

# Parts of sentences
plain: "{text}"
of: "{amount} {name}"
mass_of: "{mass} of {name}"
of_seed: "{name} seed"
of_yield: "{name}"
plants_of: "{name} plants"
any_plants: plants
mass_and_bags: "{mass} ({bags})"
bags: "{count} {kind}s of {weight}"
one_bag: "{count} {kind} of {weight}"
bags_to_buy: "{count} {kind}s of {weight}, so buy {whole}"
per: "{amount} per {basis}"
by: "{first} by {second}"
land_of: "{land} of {name}"
land_at: "{land} at {rates}"
same_as: the {nutrient} in {amount} of {name}
a_day: a day
over_days: in {days} days
days: "{days} days"
from_hatching: in their first {days} days
from_age: "{period}, at {age} days old"
as_they_grow: "{period}, rising from the first week to week {weeks}"
as_class: in all, as {name}
day: "{day} {month}"
day_in_year: "{day} {month} {year}"
to: "{first} to {last}"
between: between {first} and {last}
"on": on {day}
around: around {day}
seed_rate: seed rate
crop_yield: yield per hectare
nutrient_rate: fertiliser rate per hectare

# Notes
otherwise: At {rate}, it is {amount}.
yield_varies: Yield depends on rain, soil, variety and care, and poor conditions give less than this.
rate_from: "The rate: {fact}"
split: That is for the whole season, so give the nitrogen in two or three parts.
short: That leaves {amounts} to come from other fertiliser.
spares: Allow for paths, and raise about a tenth more to fill gaps.
ration_for: (The daily ration is for {name}.)
dry_matter: "Dry matter is feed less its water: hay is about 88% dry matter, silage 35% and green fodder 20%."
water_varies: They drink up to twice as much in hot weather, so never ration it.
water_by_feed: (Growing birds drink about twice the weight of their feed.)
from_transplanting: That counts from transplanting. From sowing, add the weeks in the nursery.
either_side: A few days either side is normal.
takes: The {label} for {name} is {time}.

# Asking for what is missing
which_crop: Which crop is it?
which_crop_or_rate: Which crop is it for? Or give me the rate that you were advised, such as 90 kg N per hectare.
which_product: Which fertiliser is it? Give its name or its grade, such as 17-17-17.
which_animal: Which animal is it?
which_area: How big is the area? Give it in acres, hectares or square metres, or as length by width.
area_too: Tell me the area, such as “2 acres” or “20 by 30 m”, and I will work out the total.
which_size: The size of a {unit} differs from place to place. How big is one where you are? Give the size of one {unit} in square metres, square feet, acres or hectares.
which_unit: Are those sides in metres or in feet?
which_rate: I have no {what} for {name} to work from. Give me yours, such as “20 kg per acre”, and I will work out the total.
which_spacing: I have no spacing for {name} to work from. Give me yours, such as “at 60 by 30 cm”, and I will count the plants.
by_soil_test: How much {name} to use depends on a soil test. Give me the rate that it advises, such as “2 tonnes per hectare”, and I will work out the total.
how_many_animals: How many animals are there?
animals_too: Tell me how many animals, and for how long, and I will work out the total.
when_gestation: On what date was she mated or served?
when_incubation: On what date were the eggs set?
when_heat_cycle: On what date was her last heat?
when_time_to_harvest: Tell me the date of planting, and I will work out when it should be ready.
no_such_day: There is no such date as “{date}”. Which day do you mean?
