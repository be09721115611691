name: lesser periwinkle
kind: plant
category: herbaceous
scientific_name: Vinca minor
aliases: [trailing periwinkle, greater periwinkle, creeping myrtle, vinca minor, vinca major]
facts:
  description: Lesser periwinkle (Vinca minor) is a trailing evergreen ground cover for shade with blue flowers. Plant it 30 cm (12 in) apart, and keep it away from woodland, where it is invasive.
  control: To remove periwinkle ground cover, lift the runners with a rake and dig out the rooted crowns from moist soil, repeating as it regrows, or smother it for a year. The waxy leaves shed sprays, so cut it first and treat new growth, following the label.
  shade_tolerance: Lesser periwinkle tolerates shade, and suits a spot that gets only a few hours of sun.
