name: lungwort
kind: plant
category: herbaceous
scientific_name: Pulmonaria
aliases: [pulmonaria]
facts:
  description: Lungwort is an early-flowering shade perennial with naturally spotted leaves. If it gets mildew after flowering, cut all the leaves off and water it well.
  shade_tolerance: Lungwort tolerates shade, and suits a spot that gets only a few hours of sun.
