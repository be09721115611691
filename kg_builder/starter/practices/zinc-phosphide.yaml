name: zinc phosphide
kind: input
category: treatment
facts:
  description: Zinc phosphide is a fast-acting rat poison that is also deadly to people, livestock, pets and birds.
  uses: Use zinc phosphide bait only once a season, after two days of plain bait, placed deep in burrows with gloves, following the label. Survivors shun it, so follow with bromadiolone. Collect and bury leftover bait and dead rats.
