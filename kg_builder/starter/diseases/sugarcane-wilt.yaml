name: sugarcane wilt
kind: disease
category: fungus
hosts: [sugarcane]
facts:
  description: Sugarcane wilt is a soil- and sett-borne Fusarium disease that follows drought, waterlogging or root borer damage.
  symptoms:
    - Wilted sugarcane yellows and dries late in the season, and the canes are light, hollow and purplish brown inside, without the white bands of red rot.
    - The crown withers and the stalk shrinks, with boat-shaped cavities in the pith.
  treatment: To control wilt in sugarcane, remove affected clumps, avoid drought and waterlogging, and control root borer. Rotate crops and plant healthy setts treated with carbendazim or Trichoderma, following the label.
