name: crop residue management
kind: practice
category: soil care
aliases: [stubble burning, parali, paddy straw management, straw management, stubble management]
facts:
  description: Crop residue management means returning straw and stubble to the soil or putting them to use instead of burning them. Burning wastes nitrogen, sulphur and organic matter and pollutes the air.
  uses:
    - To manage paddy straw (parali) without burning, harvest with a combine that chops and spreads it, then sow wheat with a Happy Seeder, Smart Seeder or Super Seeder. Or mulch and plough it in two to three weeks before sowing, or bale it for sale, bedding or mushrooms.
    - To rot straw or cane trash faster in the field, chop it, mix it into moist soil and add a little urea or dung slurry. Decomposer cultures such as Pusa Decomposer can help, but need moisture and three to four weeks.
