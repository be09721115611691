name: thiamethoxam
kind: input
category: treatment
aliases: [actara, thiomethoxam, cruiser insecticide]
facts:
  description: Thiamethoxam (Actara) is a systemic neonicotinoid insecticide that is taken up by leaves and roots. Bees are very sensitive to it, so keep it off flowering crops.
  uses: "Thiamethoxam (Actara, the WG form) is used against sucking pests: leafhoppers, planthoppers and thrips in paddy, aphids in wheat and mustard, and jassids, aphids and whitefly in cotton and vegetables, following the label. The FS form is a seed treatment. Diseases and mites are not controlled."
