name: red cotton bug
kind: pest
category: insect
scientific_name: Dysdercus cingulatus
aliases: [cotton stainer]
hosts: [cotton, okra, hibiscus, hollyhock]
facts:
  description: The red cotton bug is a red and black bug that sucks the seeds of opening cotton bolls.
  symptoms:
    - Red cotton bugs cluster on open bolls, staining the lint yellow and shrivelling the seed.
    - Groups of bright red bugs with black spots and white belly bands, often joined in pairs, suck the pods or bolls.
  treatment: To control red cotton bug, pick the cotton promptly, shake the clusters into soapy water and plough after harvest to expose the eggs. A spray is seldom needed.
