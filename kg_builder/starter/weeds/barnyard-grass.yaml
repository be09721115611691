name: barnyard grass
kind: weed
category: grass weed
scientific_name: Echinochloa crus-galli
aliases: [barnyardgrass, cockspur grass, swank, sanwak, 稗草]
hosts: [rice, maize, soybean, cotton]
facts:
  description: Barnyard grass is an annual of wet ground and the leading grass weed of rice.
  symptoms:
    - The plant resembles rice but has no ligule or auricles where the blade meets the stem.
    - Stems are flattened and often purplish at the base.
    - Seed heads are bristly and green or purple.
  prevention: Use clean seed, puddle and level the field, and keep about 5 cm of water after transplanting.
  treatment:
    - Weed rice about 20 and 40 days after transplanting, or treat early with a locally approved herbicide, following its label.
    - To control barnyard grass (swank) in paddy, apply pretilachlor or butachlor within three days of transplanting and keep the field flooded for two weeks. Spray escapes at the two- to four-leaf stage with bispyribac-sodium or penoxsulam, following the label.
  toxicity: Barnyard grass can gather enough nitrate on heavily fertilised land to poison cattle.
relations:
  controlled_by: [hand weeding, tillage, crop rotation]
