name: spotted lanternfly
kind: pest
category: insect
scientific_name: Lycorma delicatula
aliases: [lanternfly]
hosts: [grape, maple, black walnut, willow, apple, hop]
facts:
  description: The spotted lanternfly is an Asian sap-sucking planthopper that is invasive in the United States and does most harm to grapevines.
  symptoms:
    - Grey, black-spotted insects with red hind wings, or black or red nymphs with white dots, crowd on trunks.
    - Bark is sticky and sooty, with egg masses like smears of dry mud.
  prevention: Scrape off egg masses in winter, remove tree of heaven and check vehicles and firewood before moving them.
  treatment: Report spotted lanternfly where it is new, and squash or trap it; on vines use a locally approved insecticide, following its label.
  cause: Spotted lanternfly spreads as egg masses on vehicles, stone and firewood, and thrives near tree of heaven.
  control: "If spotted lanternflies cover your trees, do not panic: they stress but rarely kill established trees, except grapevines and saplings, and do not bite. Squash them, use circle traps, scrape off egg masses in winter and remove tree of heaven. Report them if they are new to your area."
