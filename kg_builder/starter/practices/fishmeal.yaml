name: fishmeal
kind: input
category: feedstuff
facts:
  description: Fishmeal is dried, ground fish with 50–65% protein, used at about 3–10% of poultry and pig feeds. Too much taints eggs and meat, and poor lots carry salt, sand and salmonella.
