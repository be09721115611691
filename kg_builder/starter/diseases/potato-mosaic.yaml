name: potato mosaic
kind: disease
category: virus
aliases: [potato virus Y]
hosts: [potato]
facts:
  description: Potato mosaic is caused by viruses carried in seed tubers and by aphids.
  symptoms:
    - Leaves are mottled yellow and green and crinkled, on stunted plants with small tubers.
    - Veins have black streaks underneath, and lower leaves wither and hang on the stem.
  treatment: Pull out affected plants with their tubers, and plant certified seed potatoes.
