name: pheromone trap
kind: input
category: treatment
aliases: [pheromone lure, फेरोमोन ट्रैप]
facts:
  description: A pheromone trap uses the scent of one insect species to lure it, usually the males.
  uses:
    - Pheromone traps show when pests such as bollworms, codling moth and fall armyworm arrive, so that control can be timed.
    - In field crops, set two or three pheromone traps per acre to monitor moths, or eight or more for mass trapping, just above the crop. Each pest needs its own lure, changed as the pack directs, usually every three to six weeks.
    - "Match the lure to the pest: cue-lure for fruit fly in gourds, methyl eugenol for fruit fly in mango and guava, Leucinodes lure for brinjal borer and Helicoverpa lure for tomato fruit borer. Hang traps from flowering or earlier and renew lures as the label says."
  control:
    - Hang pheromone traps just above the crop before the pest is due, with the lure for that species, and count the catch weekly.
    - Change pheromone lures every 3–6 weeks, or as the label says.
    - Pheromone traps alone seldom control a pest, and Japanese beetle traps can draw more in.
  spacing: Use about 5–12 pheromone traps per hectare for monitoring, at least 30 m apart.
  storage: Keep spare lures sealed in a fridge.
