name: phosphate-solubilising bacteria
kind: input
category: beneficial
aliases: [phosphobacteria, PSB culture]
facts:
  description: Phosphate-solubilising bacteria (PSB) are a biofertiliser that frees some of the phosphorus locked in the soil.
  uses: PSB suits every crop and can be applied on the seed or with compost, together with Rhizobium or Azotobacter. Deficient soil still needs phosphate fertiliser.
