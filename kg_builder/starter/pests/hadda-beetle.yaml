name: hadda beetle
kind: pest
category: insect
scientific_name: Henosepilachna vigintioctopunctata
synonyms: [Epilachna vigintioctopunctata]
aliases: [epilachna beetle, epilachna, 28-spotted ladybird]
hosts: [eggplant, potato, tomato, bitter melon]
facts:
  description: The hadda beetle is a plant-eating relative of the ladybird.
  symptoms:
    - Leaves are scraped into lacy, ladder-like patches.
    - Dull orange beetles with many black spots and spiny yellow grubs feed on them.
    - Leaves turn brown and dry.
    - Yellow, cigar-shaped eggs stand in clusters under leaves.
    - The domed beetles are 6–8 mm long and finely downy, with up to 28 spots.
  prevention: Clear old crops and nightshade weeds.
  treatment:
    - Pick off beetles, grubs and yellow egg clusters, and if needed use a locally approved neem spray, following its label.
    - To control hadda (Epilachna) beetle on brinjal, potato or bitter gourd, hand-pick the spotted beetles, spiny grubs and yellow egg clusters. Spray neem seed kernel extract, or a pyrethroid if leaves are being skeletonised fast, following the label.
  cause: Hadda beetles build up in warm, humid weather, and carry over on nightshade weeds and old crops.
relations:
  controlled_by: [neem oil, sanitation]
