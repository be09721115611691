name: landscape fabric
kind: input
category: amendment
aliases: [weed barrier, weed membrane, weed fabric, weed blocker, weed mat, landscaping fabric, weed cloth]
facts:
  description: "Landscape fabric is a porous sheet laid to stop weeds. The fabric is useful under gravel and paths, but poor in planted beds: weeds soon root in the mulch on top, the soil below suffers, and cheap kinds shred into bits of plastic. Cardboard under a thick mulch is better."
  uses: Solid plastic sheeting kills weeds if left down for a season, but is a bad permanent weed barrier, as it keeps out water and air, makes puddles and breaks up. Lift it before planting. For paths between beds, use cardboard or woven fabric under 8–10 cm (3–4 in) of wood chips.
