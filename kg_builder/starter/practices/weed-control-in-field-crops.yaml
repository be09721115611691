name: weed control in field crops
kind: practice
category: crop protection
aliases: [kharpatwar niyantran, nindai, gudai]
facts:
  description: Weeds do most harm to field crops in the first 30–45 days, so control them then, by hoeing, herbicide or both.
  uses:
    - For a stale seedbed, prepare the field and irrigate it, let the weeds sprout for 10–15 days, then kill them with a very shallow harrowing and sow at once. This greatly reduces the first flush in wheat, direct-seeded rice and pulses.
    - To delay herbicide resistance in field weeds, change the herbicide group and the crop from year to year, spray small weeds at the full label rate, and pull survivors before they seed.
