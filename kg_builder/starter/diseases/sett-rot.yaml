name: sett rot
kind: disease
category: fungus
aliases: [pineapple disease of sugarcane]
hosts: [sugarcane]
facts:
  description: Sett rot is a soil fungus that enters the cut ends of sugarcane setts lying in cold or wet soil.
  symptoms:
    - Setts with sett rot fail to sprout, turn red and then sooty black inside, and smell of pineapple.
    - Newly planted cane comes up with many gaps, and young shoots wither.
  treatment: To prevent sett rot in sugarcane, dip freshly cut setts in carbendazim, following the label, and plant shallowly in warm, well-drained soil. Fill gaps with sprouted setts.
