name: buying plants
kind: practice
category: planting
aliases: [mail order plants, online nursery, garden centre plants]
facts:
  description: When buying plants online, use an established nursery that gives Latin names, pot sizes and a guarantee, and read independent reviews. Very cheap offers are usually tiny or dormant. Local nurseries, plant society sales and swaps are often better value, and sell what suits your climate.
  planting_method:
    - When choosing a tree or shrub at a nursery, look for a sound, unwounded trunk, a visible root flare, evenly spaced branches and roots that do not circle thickly. Check the hardiness zone and mature size, as shops often stock plants that will not survive locally.
    - When buying bulbs, choose large, firm, heavy ones with no soft spots, as bigger bulbs give more flowers. Loose or missing skins do not matter. Buy early in the season, and keep them cool and dry until planting.
    - Supermarket pots of herbs, miniature roses and flowers hold several plants crammed together and raised under glass. To keep them, remove the sleeve, split them into separate pots and harden them off gradually.
