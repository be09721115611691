name: bark beetle
kind: pest
category: insect
aliases: [pine beetle, pine bark beetle, ips beetle, borer]
hosts: [pine, spruce, fir, elm, douglas fir]
facts:
  description: Bark beetles are rice-sized beetles that breed under the bark of stressed trees.
  symptoms:
    - The trunk has many small round holes, with fine sawdust or blobs of resin.
    - Branching tunnels lie under the bark.
    - The crown fades to yellow and then red-brown.
    - A drought-stressed pine has popcorn-like lumps of pitch on the trunk, and its bark falls off as it dies.
  prevention: Water trees in drought, avoid wounds and do not stack fresh logs near them.
  treatment: A heavily attacked tree cannot be saved, so have it felled and chipped before the beetles spread.
  cause: Bark beetles attack trees weakened by drought, damage or disease, and breed in fresh logs and firewood.
relations:
  controlled_by: [watering, sanitation]
