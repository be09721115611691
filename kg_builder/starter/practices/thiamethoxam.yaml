name: thiamethoxam
kind: input
category: treatment
aliases: [actara, cruiser, thiomethoxam]
facts:
  description: Thiamethoxam (Actara) is a systemic neonicotinoid insecticide that is taken up by leaves and roots. Bees are very sensitive to it, so keep it off flowering crops.
