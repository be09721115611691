name: common bunt
kind: disease
category: fungus
aliases: [stinking smut]
hosts: [wheat]
facts:
  description: Common bunt is a seed-borne fungal disease of wheat.
  symptoms: Ears look blue-green and gaping, and the grains are dull balls of black powder that smell of rotten fish.
  treatment: Sow certified seed treated with tebuconazole or carboxin, following the label, and save none from the crop.
