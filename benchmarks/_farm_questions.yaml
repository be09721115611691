# Model-written wordings for each shape of question. None is among the parser's or the question model's examples.
# The first wordings of a shape, under `dev`, may be looked at to improve the parser; those under `test` are only scored.
# `unseen` marks a shape that no training example has.

ph:
  dev: ["Which {group} will put up with a soil pH of {ph}?", "{group} suited to pH {ph} soil", "Our soil test came back at pH {ph}. What {group} could we grow?"]
  test: ["What {group} can be grown where the pH is {ph}?", "I have a field at pH {ph}, which {group} would cope?", "Give me {group} that handle pH {ph}"]
best_ph:
  dev: ["Which {group} are happiest at pH {ph}?", "{group} whose optimal pH range includes {ph}"]
  test: ["What {group} do best in soil of pH {ph}?", "List {group} with an ideal pH of {ph}"]
heat:
  dev: ["Which {group} keep growing at {celsius}°C?", "{group} that can take temperatures of {celsius} degrees Celsius"]
  test: ["What {group} will still grow when it's {celsius} °C?", "Summers here reach {celsius}C. Which {group} can cope with that?", "Show {group} that withstand {celsius} °C heat"]
rain:
  dev: ["Which {group} will grow on {mm} mm of rain per year?", "With only {mm}mm annual rainfall, what {group} are possible?"]
  test: ["What {group} tolerate an annual rainfall of {mm} mm?", "We receive {mm} mm of rain yearly, which {group} suit us?"]
short:
  dev: ["Which {group} always stay shorter than {metres} m?", "{group} that stay under {metres} metres"]
  test: ["What {group} are less than {metres} m in height?", "I'm after {group} below {metres} m tall"]
short_feet:
  dev: ["{group} smaller than {feet} ft"]
  test: ["Which {group} remain under {feet} feet high?"]
quick:
  dev: ["Which {group} can be harvested in fewer than {days} days?"]
  test: ["What {group} reach maturity in less than {days} days?", "{group} that are ready to pick in under {days} days"]
tallest:
  dev: ["Of all the {group}, which grows the tallest?"]
  test: ["Which {one} reaches the greatest height?", "Name the tallest of the {group}"]
fastest:
  dev: ["Which {one} is the quickest to reach harvest?"]
  test: ["What is the earliest maturing {one}?", "Which {one} takes the fewest days to mature?"]
taller:
  dev: ["Will {host} end up taller than {host2}?"]
  test: ["Does {host} get taller than {host2} does?", "Is {host} a taller plant than {host2}?"]
count_hosts:
  dev: ["On how many {group} has {pest} been recorded?"]
  test: ["How many different {group} are hosts for {pest}?", "What number of {group} can be attacked by {pest}?"]
common:
  dev: ["What diseases can hit {host} and {host2} alike?"]
  test: ["Which diseases occur on both {host} and {host2}?", "List the diseases that {host} shares with {host2}"]
without:
  dev: ["Which {group} aren't affected by {disease}?", "{group} with no record of {disease}"]
  test: ["What {group} are not known to get {disease}?", "Name {group} that {disease} does not infect"]
only_first:
  dev: ["Pests found on {host} but not on {host2}"]
  test: ["What pests go for {host} and not {host2}?"]
controls:
  dev: ["What can be used against the pests of {host}?"]
  test: ["Which methods control the pests found on {host}?", "What deals with the pests attacking {host}?"]
ph_heat:
  dev: ["pH is {ph} and highs are around {celsius} °C: which {group}?"]
  test: ["Which {group} tolerate both pH {ph} and {celsius} °C?", "I need {group} for pH {ph} soil that also stand {celsius} degrees C"]
ph_heat_rain:
  unseen: true
  dev: ["Which {group} tolerate pH {ph}, {celsius} °C and {mm} mm of rain?"]
  test: ["My land has pH {ph}, gets {mm} mm of rain and hits {celsius} °C. What {group} can I grow?", "{group} that grow at {celsius} °C with {mm} mm rainfall and pH {ph}"]
count_ph_heat:
  unseen: true
  dev: ["How many {group} cope with pH {ph} as well as {celsius} °C?"]
  test: ["Count the {group} that tolerate {celsius} °C and a pH of {ph}", "How many {group} can grow at pH {ph} and {celsius} °C?"]
heat_not_ph:
  unseen: true
  dev: ["Which {group} tolerate {celsius} °C but not pH {ph}?"]
  test: ["{group} that stand {celsius} °C yet cannot grow at pH {ph}"]
count_without:
  unseen: true
  dev: ["How many {group} don't get {disease}?"]
  test: ["How many {group} are not affected by {disease}?"]
tallest_host:
  unseen: true
  dev: ["What is the tallest {one} that {pest} attacks?"]
  test: ["Of the {group} attacked by {pest}, which is tallest?"]
fastest_without:
  unseen: true
  dev: ["Which {one} that doesn't get {disease} matures fastest?"]
  test: ["What's the fastest maturing {one} not affected by {disease}?"]
count_controls:
  unseen: true
  dev: ["How many measures control the pests of {host}?"]
  test: ["How many treatments work against {host} pests?"]
common_to_three:
  unseen: true
  dev: ["Pests common to {host}, {host2} and {host3}"]
  test: ["Which pests do {host}, {host2} and {host3} all have in common?"]
pests_of_short:
  unseen: true
  dev: ["Which pests attack {group} under {metres} m?"]
  test: ["What pests are found on {group} shorter than {metres} m?"]
ph_without:
  unseen: true
  dev: ["{group} that tolerate pH {ph} and don't get {disease}"]
  test: ["Which {group} grow at pH {ph} and are free of {disease}?"]
three_tallest_ph:
  unseen: true
  dev: ["The 3 tallest {group} that tolerate pH {ph}"]
  test: ["What are the three tallest {group} for pH {ph} soil?"]
taller_ph:
  unseen: true
  dev: ["Which {group} are taller than {host} and tolerate pH {ph}?"]
  test: ["{group} that tolerate pH {ph} and grow taller than {host}"]
