name: hand weeding
kind: practice
category: crop protection
aliases: [weeding, hoeing, pulling weeds, nirai, निराई]
facts:
  description: Hand weeding is pulling, digging or hoeing out weeds.
  uses: Hand weeding controls weeds without chemicals, even close to crop plants.
  control:
    - Pull weeds when they are small and the soil is moist, and hoe shallowly on a dry day.
    - Dig out the whole root of perennial weeds, and repeat whenever they regrow.
    - Remove weeds before they seed, and mulch afterwards.
  weeds: Most field crops need weeding about 20–25 and 40–45 days after sowing.
  toxicity: Wear gloves for weeding, as some weeds sting or blister the skin.
