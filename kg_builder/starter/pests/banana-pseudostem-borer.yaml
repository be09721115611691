name: banana pseudostem borer
kind: pest
category: insect
scientific_name: Odoiporus longicollis
aliases: [pseudostem borer, pseudostem weevil, banana stem weevil]
hosts: [banana]
facts:
  description: The banana pseudostem borer is a weevil whose grubs tunnel in the stem, mostly of plants over five months old.
  symptoms:
    - Jelly oozes from small holes in the stem, and the plant yellows and may snap.
    - The trunk is tunnelled and rotting inside, with fat, legless white grubs, and the bunch fails to fill.
  prevention: Plant clean suckers, strip dry leaves and chop up old stems after harvest.
  treatment:
    - Trap the weevils under split pieces of stem and destroy badly bored plants; if needed use a locally approved insecticide, following its label.
    - To control pseudostem borer in banana, strip dry leaves, destroy badly tunnelled plants and chop up stems after harvest. From the fifth month, swab stems with neem oil or azadirachtin and set split-stem traps with Beauveria, following the label. Act when jelly first oozes from pinholes.
  cause: Banana pseudostem borer breeds in old stems left after harvest, and spreads in infested suckers and trash.
relations:
  controlled_by: [sanitation]
