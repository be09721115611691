# Model-written wordings for each shape of question. None is among the parser's or the question model's examples.
# Those under `dev` have been used to improve the lexicon; those under `test` are only scored.
# `unseen` marks a shape that no training example has.

ph:
  dev:
    - "Which {group} will put up with a soil pH of {ph}?"
    - "{group} suited to pH {ph} soil"
    - "Our soil test came back at pH {ph}. What {group} could we grow?"
    - "What {group} can be grown where the pH is {ph}?"
    - "I have a field at pH {ph}, which {group} would cope?"
    - "Give me {group} that handle pH {ph}"
    - "Are there {group} I could plant in ground with a pH of {ph}? Which ones?"
    - "What {group} will manage in pH {ph}?"
    - "Soil pH {ph}: which {group} are an option?"
  test:
    - "Which {group} are OK with pH {ph} soil?"
    - "My plot measures pH {ph}. Recommend some {group}."
    - "{group} for a soil with pH {ph}, please"
best_ph:
  dev:
    - "Which {group} are happiest at pH {ph}?"
    - "{group} whose optimal pH range includes {ph}"
    - "What {group} do best in soil of pH {ph}?"
    - "List {group} with an ideal pH of {ph}"
    - "Which {group} like a pH of about {ph} best?"
    - "For which {group} is pH {ph} optimal?"
  test:
    - "What {group} thrive at pH {ph}?"
    - "Which {group} have {ph} as their preferred pH?"
heat:
  dev:
    - "Which {group} keep growing at {celsius}°C?"
    - "{group} that can take temperatures of {celsius} degrees Celsius"
    - "What {group} will still grow when it's {celsius} °C?"
    - "Summers here reach {celsius}C. Which {group} can cope with that?"
    - "Show {group} that withstand {celsius} °C heat"
    - "Which {group} can endure {celsius} °C?"
    - "It often gets to {celsius} degrees C here, so what {group} should I grow?"
    - "{group} able to grow at a temperature of {celsius} C"
  test:
    - "Which {group} can survive temperatures of {celsius} °C?"
    - "Daytime temperatures hit {celsius} °C. Which {group} will grow?"
    - "What {group} tolerate heat of {celsius} degrees?"
rain:
  dev:
    - "Which {group} will grow on {mm} mm of rain per year?"
    - "With only {mm}mm annual rainfall, what {group} are possible?"
    - "What {group} tolerate an annual rainfall of {mm} mm?"
    - "We receive {mm} mm of rain yearly, which {group} suit us?"
    - "Which {group} can get by on {mm} mm of rainfall?"
    - "Rainfall here is {mm} mm. What {group} can we grow?"
  test:
    - "What {group} can be cultivated with {mm} mm of rain?"
    - "Which {group} suit an area that gets {mm} mm of rainfall per year?"
short:
  dev:
    - "Which {group} always stay shorter than {metres} m?"
    - "{group} that stay under {metres} metres"
    - "What {group} are less than {metres} m in height?"
    - "I'm after {group} below {metres} m tall"
    - "Which {group} have a height below {metres} m?"
    - "Show me {group} that are shorter than {metres} meters"
  test:
    - "Which {group} are under {metres} metres high?"
    - "Tell me which {group} stay lower than {metres} m"
short_feet:
  dev:
    - "{group} smaller than {feet} ft"
    - "Which {group} remain under {feet} feet high?"
    - "What {group} grow to less than {feet} feet?"
  test:
    - "{group} less than {feet} ft tall"
quick:
  dev:
    - "Which {group} can be harvested in fewer than {days} days?"
    - "What {group} reach maturity in less than {days} days?"
    - "{group} that are ready to pick in under {days} days"
    - "Which {group} need less than {days} days to mature?"
    - "Find {group} with a time to harvest under {days} days"
  test:
    - "What {group} are ready for harvest in less than {days} days?"
    - "Which {group} take under {days} days to reach maturity?"
tallest:
  dev:
    - "Of all the {group}, which grows the tallest?"
    - "Which {one} reaches the greatest height?"
    - "Name the tallest of the {group}"
    - "What {one} gets the tallest?"
    - "Among {group}, what is the tallest?"
  test:
    - "Which {one} has the greatest height?"
    - "What's the highest growing {one}?"
fastest:
  dev:
    - "Which {one} is the quickest to reach harvest?"
    - "What is the earliest maturing {one}?"
    - "Which {one} takes the fewest days to mature?"
    - "Which of the {group} ripens soonest?"
    - "Which {one} has the shortest time to harvest?"
  test:
    - "Which {one} can be harvested earliest?"
    - "Name the {one} that is fastest to mature"
taller:
  dev:
    - "Will {host} end up taller than {host2}?"
    - "Does {host} get taller than {host2} does?"
    - "Is {host} a taller plant than {host2}?"
    - "Is {host} generally taller than {host2}?"
    - "Can {host} grow higher than {host2}?"
  test:
    - "Does {host} stand taller than {host2}?"
    - "Is the height of {host} greater than that of {host2}?"
count_hosts:
  dev:
    - "On how many {group} has {pest} been recorded?"
    - "How many different {group} are hosts for {pest}?"
    - "What number of {group} can be attacked by {pest}?"
    - "How many {group} suffer from {pest}?"
    - "{pest} attacks how many {group}?"
  test:
    - "How many {group} can {pest} damage?"
    - "How many kinds of {group} get {pest}?"
common:
  dev:
    - "What diseases can hit {host} and {host2} alike?"
    - "Which diseases occur on both {host} and {host2}?"
    - "List the diseases that {host} shares with {host2}"
    - "Which diseases affect {host} as well as {host2}?"
    - "What diseases are shared by {host} and {host2}?"
  test:
    - "What diseases do both {host} and {host2} get?"
    - "Which diseases are common to {host} and {host2}?"
without:
  dev:
    - "Which {group} aren't affected by {disease}?"
    - "{group} with no record of {disease}"
    - "What {group} are not known to get {disease}?"
    - "Name {group} that {disease} does not infect"
    - "Which {group} never catch {disease}?"
    - "List {group} that are not hosts of {disease}"
  test:
    - "What {group} won't get {disease}?"
    - "Which {group} are unaffected by {disease}?"
only_first:
  dev:
    - "Pests found on {host} but not on {host2}"
    - "What pests go for {host} and not {host2}?"
    - "Which pests of {host} don't attack {host2}?"
  test:
    - "Which pests are a problem for {host} but not for {host2}?"
controls:
  dev:
    - "What can be used against the pests of {host}?"
    - "Which methods control the pests found on {host}?"
    - "What deals with the pests attacking {host}?"
    - "How can the pests of {host} be controlled?"
    - "Which treatments help with pests that feed on {host}?"
  test:
    - "What works against {host} pests?"
    - "Which measures can control the pests that affect {host}?"
ph_heat:
  dev:
    - "pH is {ph} and highs are around {celsius} °C: which {group}?"
    - "Which {group} tolerate both pH {ph} and {celsius} °C?"
    - "I need {group} for pH {ph} soil that also stand {celsius} degrees C"
    - "At pH {ph} and {celsius} °C, which {group} will grow?"
    - "Find me {group} tolerant of pH {ph} and a temperature of {celsius} °C"
  test:
    - "What {group} would suit pH {ph} and {celsius} °C?"
    - "With a soil pH of {ph} and {celsius} °C heat, what {group} can I plant?"
ph_heat_rain:
  unseen: true
  dev:
    - "Which {group} tolerate pH {ph}, {celsius} °C and {mm} mm of rain?"
    - "My land has pH {ph}, gets {mm} mm of rain and hits {celsius} °C. What {group} can I grow?"
    - "{group} that grow at {celsius} °C with {mm} mm rainfall and pH {ph}"
    - "Which {group} suit a site with pH {ph}, {mm} mm of rain and temperatures of {celsius} °C?"
    - "We have {mm} mm rainfall, {celsius} °C summers and pH {ph} soil. Suggest {group}."
  test:
    - "List {group} that cope with {mm} mm of rain, pH {ph} and {celsius} °C"
    - "Rain {mm} mm, pH {ph}, temperature {celsius} °C: what {group} will grow?"
count_ph_heat:
  unseen: true
  dev:
    - "How many {group} cope with pH {ph} as well as {celsius} °C?"
    - "Count the {group} that tolerate {celsius} °C and a pH of {ph}"
    - "How many {group} can grow at pH {ph} and {celsius} °C?"
    - "How many of the {group} stand both {celsius} °C and pH {ph}?"
    - "Number of {group} tolerating pH {ph} at {celsius} °C"
  test:
    - "How many {group} would survive pH {ph} and {celsius} °C?"
    - "How many {group} are there that handle {celsius} °C and pH {ph}?"
heat_not_ph:
  unseen: true
  dev:
    - "Which {group} tolerate {celsius} °C but not pH {ph}?"
    - "{group} that stand {celsius} °C yet cannot grow at pH {ph}"
    - "What {group} can take {celsius} °C but won't tolerate a pH of {ph}?"
  test:
    - "Which {group} cope with {celsius} °C and do not tolerate pH {ph}?"
count_without:
  unseen: true
  dev:
    - "How many {group} don't get {disease}?"
    - "How many {group} are not affected by {disease}?"
    - "What is the number of {group} that do not suffer from {disease}?"
  test:
    - "How many of the {group} never get {disease}?"
tallest_host:
  unseen: true
  dev:
    - "What is the tallest {one} that {pest} attacks?"
    - "Of the {group} attacked by {pest}, which is tallest?"
    - "Which is the tallest of the {group} that get {pest}?"
  test:
    - "Which {one} damaged by {pest} grows tallest?"
fastest_without:
  unseen: true
  dev:
    - "Which {one} that doesn't get {disease} matures fastest?"
    - "What's the fastest maturing {one} not affected by {disease}?"
    - "Among {group} that don't get {disease}, which is quickest to mature?"
  test:
    - "What is the quickest {one} to mature that does not get {disease}?"
count_controls:
  unseen: true
  dev:
    - "How many measures control the pests of {host}?"
    - "How many treatments work against {host} pests?"
    - "How many ways are there to control the pests of {host}?"
  test:
    - "Count the measures that control pests of {host}"
common_to_three:
  unseen: true
  dev:
    - "Pests common to {host}, {host2} and {host3}"
    - "Which pests do {host}, {host2} and {host3} all have in common?"
    - "What pests attack all of {host}, {host2} and {host3}?"
  test:
    - "Which pests are shared by {host}, {host2} and {host3}?"
pests_of_short:
  unseen: true
  dev:
    - "Which pests attack {group} under {metres} m?"
    - "What pests are found on {group} shorter than {metres} m?"
    - "List the pests of {group} that are below {metres} m in height"
  test:
    - "What pests affect {group} that are less than {metres} m tall?"
ph_without:
  unseen: true
  dev:
    - "{group} that tolerate pH {ph} and don't get {disease}"
    - "Which {group} grow at pH {ph} and are free of {disease}?"
    - "What {group} can handle pH {ph} and aren't attacked by {disease}?"
  test:
    - "Which {group} not affected by {disease} tolerate pH {ph}?"
three_tallest_ph:
  unseen: true
  dev:
    - "The 3 tallest {group} that tolerate pH {ph}"
    - "What are the three tallest {group} for pH {ph} soil?"
    - "Name the top 3 tallest {group} that can grow at pH {ph}"
  test:
    - "Which are the 3 tallest {group} tolerating a pH of {ph}?"
taller_ph:
  unseen: true
  dev:
    - "Which {group} are taller than {host} and tolerate pH {ph}?"
    - "{group} that tolerate pH {ph} and grow taller than {host}"
    - "Which {group} that cope with pH {ph} are taller than {host}?"
  test:
    - "List {group} taller than {host} that can stand pH {ph}"
