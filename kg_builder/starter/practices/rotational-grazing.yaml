name: rotational grazing
kind: practice
category: husbandry
aliases: [paddock grazing, strip grazing, mob grazing, pasture rotation, pasture management]
facts:
  description: Rotational grazing moves animals through a series of paddocks so that each is grazed briefly and then rested.
  uses: Rotational grazing grows more grass, spreads manure evenly and can reduce worms.
  feed:
    - Start grazing a paddock at about 20–25 cm tall, and move stock on at 8–10 cm.
    - Rest each paddock for about 20–30 days in fast growth and 40–60 or more in slow growth.
  housing: Divide pasture into at least 6–8 paddocks with electric fencing, and move stock every 1–5 days.
  water: Every paddock needs drinking water.
  soil: Keep stock off waterlogged paddocks to avoid compacting the soil.
