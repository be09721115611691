name: stalk rot of maize
kind: disease
category: fungus
aliases: [maize stalk rot, post-flowering stalk rot]
hosts: [maize, sorghum]
facts:
  description: Stalk rot of maize is caused by soil fungi after drought at flowering, or by bacteria in hot, waterlogged fields.
  symptoms:
    - Fungal stalk rot dries maize early and leaves the lower stem hollow and shredded; bacterial stalk rot makes it soft and foul-smelling, and the plant topples.
    - Plants wilt after flowering with drooping cobs, and the lower stalk crushes easily, showing pink, brown or black pith.
  treatment: To control stalk rot in maize, sow on ridges, avoid crowding and excess urea, give potash and irrigate at flowering. Remove rotting plants and harvest affected fields early. Next season use a tolerant hybrid with Trichoderma seed treatment, and rotate crops.
