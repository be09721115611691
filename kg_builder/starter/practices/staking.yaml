name: staking
kind: practice
category: crop care
aliases: [trellis, trellising, plant support]
facts:
  description: Staking is holding plants up with canes, cages, strings or a trellis.
  uses: Staking keeps fruit clean, saves space and prevents wind damage.
  pruning:
    - Tie stems to their support every 20–30 cm with soft ties in a loose figure of eight.
    - Stake a young tree only if it cannot stand firm, tie it low and remove the stake after about a year.
  planting_method:
    - Put stakes in at planting time, about 30 cm deep, so as not to damage roots later.
    - "Choose plant supports by habit: one stout stake for tall single stems, cages for tomatoes, rings or grids for floppy clumps, and netting or trellis for climbers. Put them in early, and tie loosely with soft twine or cloth in a figure of eight, never with tight wire or zip ties."
    - To make a bamboo trellis for beans, cucumbers or tomatoes, push 2.4 m (8 ft) canes 30 cm into the ground in two rows and lean them together as an A-frame. Lash a cane along the ridge, add a diagonal brace, and hang twine or netting. Five or six canes tied at the top make a wigwam.
  size: Tall tomatoes and climbing beans need supports about 2 m high, and cucumbers and peas 1.2–1.8 m.
  light: Put a trellis on the side of the bed away from the midday sun so that it does not shade other crops.
