# What makes a heading a condition. Entries are regular expressions, matched as whole words in any case.

# The condition starts here, and runs to the end of the heading.
phrases: >-
  (?:under|with|without) (?:\w+ )?(?:irrigation|cover|glass|plastic|tunnels?|shade) |
  (?:for|in|on|under|at) (?:[\w-]+ ){0,3}(?:soils|areas|regions?|zones?|districts|climates|conditions|altitudes?|hills|plains|tropics|hemisphere|season|weather)

# These are the condition, or the whole heading is if it has a figure.
words: >-
  \w+ hemisphere | irrigated | rain-? ?fed | dry-? ?lands? | (?:high|middle|low)-? ?veld | (?:up|low|high|wet)lands? |
  (?:zones?|regions?) (?:\d+[ab]?|(?-i:[IVX]+|[A-E])) | (?:north|south|east|west)ern (?:regions?|zones?|areas?|states|plains) |
  (?:wet|dry|rainy|cool|hot|cold|warm|summer|winter|spring|autumn|off)[- ](?:season|climates?|areas|weather) |
  (?:long|short) rains | kharif | rabi | zaid | monsoon |
  (?:spring|summer|autumn|fall|winter|ratoon|main|early|late)[- ](?:crops?|sowing|sown|planting) |
  (?:high|low|mid|medium)[- ](?:altitudes?|rainfall|elevations?) | (?:above|below) \d[\d, ]* ?m\w* |
  (?:heavy|light|sandy|clay|acid|alkaline|saline|red|black) soils? |
  \d+ ?(?:days?|weeks?|months?|years?) | (?:days?|weeks?|months?|years?) \d+ | (?:first|second|third) (?:week|month|year) |
  (?:early|late|dwarf|tall|hybrid|local|improved|bush|climbing|determinate|indeterminate) (?:varieties|types|cultivars) |
  nursery | nurseries | seed-? ?beds? | greenhouses? | glasshouses? | poly-?(?:houses?|tunnels?) | open field |
  pregnant | lactating | pullets? | chicks | piglets | weaners | finishers | calves | heifers

# These count only as a whole heading.
alone: >-
  (?:the )?(?:north|south|east|west|hills|plains|coast|tropics) | tropical | subtropical | temperate | coastal |
  (?:in )?(?:spring|summer|autumn|fall|winter) | indoors | outdoors | organic | conventional | hybrids? |
  broilers? | layers? | growers | kids | lambs | sows | boars | does | bucks | ewes | rams

# These limit the figure in a sentence.
in_sentences: >-
  under irrigation | irrigated | rain-?fed | dry-? ?land | (?:high|middle|low)-? ?veld | \w+ hemisphere | kharif | rabi |
  (?:in|on) (?:heavy|light|sandy|clay|dry|wet) (?:soils?|areas) | (?:in|on) (?:the |a )?(?:seed-? ?beds?|nursery|greenhouse) |
  (?:early|late|dwarf|tall|hybrid|local|improved|open[- ]pollinated|\w+[- ]season) (?:variet(?:y|ies)|types|cultivars|seed) | for hybrids
