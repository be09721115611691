name: zucchini yellow mosaic
kind: disease
category: virus
hosts: [zucchini, squash, pumpkin, melon, watermelon, cucumber, bottle gourd, bitter melon]
facts:
  description: Zucchini yellow mosaic is an aphid-borne virus of cucurbits.
  symptoms:
    - Leaves are yellow-mottled, blistered and narrowed to strings, and fruit is knobbly and twisted.
    - Squash have raised green or yellow warts and blotches, and the vine stays stunted.
  treatment: Pull up infected plants, cover young ones until flowering and grow resistant varieties.
