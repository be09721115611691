name: buying plants
kind: practice
category: planting
aliases: [mail order plants, online nursery, garden centre plants]
facts:
  description:
    - When buying plants online, use an established nursery that gives Latin names, pot sizes and a guarantee, and read independent reviews. Very cheap offers are usually tiny or dormant. Local nurseries, plant society sales and swaps are often better value, and sell what suits your climate.
    - Organic starter plants are raised in approved compost without synthetic fertiliser or pesticide; ordinary ones may have had either. The varieties are often the same, and by harvest there is practically no difference in the crop. Choose the healthiest plant, unless you need organic certification.
  planting_method:
    - When choosing a tree or shrub at a nursery, look for a sound, unwounded trunk, a visible root flare, evenly spaced branches and roots that do not circle thickly. Check the hardiness zone and mature size, as shops often stock plants that will not survive locally.
    - When buying bulbs, choose large, firm, heavy ones with no soft spots, as bigger bulbs give more flowers. Loose or missing skins do not matter. Buy early in the season, and keep them cool and dry until planting.
    - Supermarket pots of herbs, miniature roses and flowers hold several plants crammed together and raised under glass. To keep them, remove the sleeve, split them into separate pots and harden them off gradually.
  transplanting: A supermarket herb or bagged plant often goes limp after potting, because it was grown soft and crowded. Water it well, cut off about a third of the top, and keep it in bright shade for a week under a loose clear bag. Then bring it gradually into sun.
