name: little mallow
kind: weed
category: broadleaf weed
scientific_name: Malva parviflora
aliases: [button booti]
hosts: [wheat]
facts:
  description: Little mallow (button booti) is a deep-rooted annual weed of winter crops, common in zero-till wheat.
  symptoms: Little mallow has round, long-stalked leaves, tiny pale flowers and flat fruits like buttons.
  treatment: To control button weed in wheat, spray carfentrazone, alone or with metsulfuron, while the weed is small, following the label. Metsulfuron or 2,4-D alone works poorly.
