name: carfentrazone
kind: input
category: treatment
aliases: [affinity herbicide, carfentrazone-ethyl]
facts:
  description: Carfentrazone (Affinity) is a fast contact herbicide for broadleaf weeds in wheat and barley, including mallow, nightshade and bindweed.
  uses: Spray carfentrazone 25–35 days after sowing, on small weeds and dry leaves, following the label. Specks on the wheat leaves afterwards are common and do not lower yield.
