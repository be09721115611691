name: cleavers
kind: weed
category: broadleaf weed
scientific_name: Galium aparine
aliases: [sticky weed, catchweed bedstraw]
facts:
  description: Cleavers is a scrambling annual weed.
  symptoms: Cleavers has whorls of narrow leaves on square stems that cling to clothes like Velcro, and small, round burs.
  control: Pull or rake out cleavers in spring before the burs form, wearing gloves, then mulch. The roots are weak and do not regrow.
