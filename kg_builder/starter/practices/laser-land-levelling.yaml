name: laser land levelling
kind: practice
category: soil care
aliases: [laser leveller, land levelling]
facts:
  description: Laser land levelling uses a laser-guided scraper to make a field flat to within about 2 cm.
  uses: Laser levelling saves about a fifth to a quarter of irrigation water and gives more even germination and weed control. Do it on dry, ploughed soil between crops, about once in three or four years.
