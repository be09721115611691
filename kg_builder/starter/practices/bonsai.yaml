name: bonsai
kind: practice
category: growing system
aliases: [bonsai tree, bonzai]
facts:
  description: Bonsai is the art of keeping trees small in shallow pots. Junipers, pines and maples must live outdoors all year, with the pot protected in winter; only tropical kinds such as ficus belong indoors. Water whenever the surface starts to dry, and prise off any glued-on stones.
  symptoms: "A bonsai that turns brown or drops its leaves has usually dried out, sat wet, or is an outdoor tree kept indoors. Scratch the bark: green means that it may recover with correct light and water. A brown, brittle juniper is already dead."
  planting_method: Bonsai from seed takes five years or more, and many tree seeds need weeks of moist cold first. Sow plenty, and let the seedlings grow freely to thicken. A nursery shrub is a quicker start; large-leaved trees such as avocado make poor bonsai.
  pruning: Keep a bonsai in shape by cutting new shoots back to two or three leaves through the growing season. Do heavy pruning, and repot with a root trim, in early spring every two or three years.
  transplanting: Repot a boxwood or other hardy bonsai in early spring, just as the buds swell, every two or three years when young and every four or five when old. Trim up to a third of the roots, use a gritty mix, and shelter it for a month. Repot tropical kinds in early summer.
