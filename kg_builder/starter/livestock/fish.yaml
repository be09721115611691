name: fish
kind: livestock
category: fish
aliases: [fish farming, fish culture, fish pond, aquaculture, pisciculture, fishery, fingerling, machli, machhli, मछली, pez, 鱼]
facts:
  description: Farmed fish are reared in ponds, tanks or cages, from young stock called fry or fingerlings.
  uses: Fish are farmed for food and for stocking waters.
  varieties: Tilapia, carp and catfish are the easiest fish to farm in warm water, and trout suits cold, flowing water.
  feed:
    - Feed fish a pellet made for their species and size, only as much as they finish in 10–15 minutes, once or twice a day.
    - Fry need finer feed with more protein, given several times a day.
  water:
    - Fish need unchlorinated water with more than about 5 mg of oxygen per litre and almost no ammonia.
    - If fish gasp at the surface at dawn, stop feeding, aerate and add fresh water at once.
  optimal_ph: 6.5–8.5 in the water
  housing:
    - A fish pond should be 1–2 m deep, on soil that holds water, with a reliable supply and a screened inlet and outlet.
    - Dry and lime a pond between crops, and float bags of fingerlings for 20–30 minutes before releasing them.
  temperature: Warm-water fish grow best at 25–30 °C, and cold-water fish such as trout at 12–16 °C.
  reproduction: Most farmed fish are spawned in hatcheries, and growers buy them as fingerlings.
  harvest: Stop feeding fish a day or two before harvest, net them in the cool of the morning and put them on ice at once.
  diseases:
    - Common diseases of farmed fish are white spot, fin rot and ulcers, which mostly follow crowding or poor water.
    - Several fish diseases are notifiable, so call a vet or fish health inspector at once if many fish die or develop ulcers.
  pests: Fish lice, anchor worms and flukes live on fish, and herons, cormorants and otters prey on them.
  toxicity: Ammonia, nitrite, chlorinated tap water, pesticide run-off and mouldy feed kill fish.
