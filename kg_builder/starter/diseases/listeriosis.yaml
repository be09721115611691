name: listeriosis
kind: disease
category: bacterium
aliases: [circling disease, listeria]
hosts: [sheep, goat, cattle]
facts:
  description: Listeriosis is a brain infection of ruminants, usually from spoiled silage. People can catch it from raw milk and aborted material, and it is dangerous in pregnancy.
  symptoms:
    - Listeriosis causes circling, a tilted head, a drooping ear and lip on one side, drooling and abortion.
    - A dull, feverish animal on spoilt silage leans on fences, walks in circles and has cud stuck in one cheek.
  treatment: Listeriosis needs antibiotics from a vet at the first sign. Stop feeding mouldy or soil-contaminated silage.
