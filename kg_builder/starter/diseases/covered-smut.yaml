name: covered smut
kind: disease
category: fungus
aliases: [grain smut]
hosts: [barley, sorghum, oat]
facts:
  description: Covered or grain smut is a seed-borne disease of barley, oats and sorghum, spread at threshing.
  symptoms:
    - Covered smut replaces the grains with hard, greyish sacs of black powder that stay whole until harvest.
    - Sorghum heads carry oval, grey or cream sacs instead of grain, which break into black dust at threshing.
  treatment: To control covered smut in barley, oats and jowar, bag and remove the diseased ears, and sow clean seed treated with carboxin, thiram or tebuconazole, following the label. Sprays on the crop do not work.
