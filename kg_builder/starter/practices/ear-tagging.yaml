name: ear tagging
kind: practice
category: husbandry
aliases: [ear tag, animal identification]
facts:
  description: Ear tags identify livestock for records, insurance and the law. Put a clean tag in the middle of the ear, between the ridges of cartilage and clear of veins, and check for infection and maggots for two weeks.
