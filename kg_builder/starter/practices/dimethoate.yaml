name: dimethoate
kind: input
category: treatment
aliases: [rogor]
facts:
  description: Dimethoate (Rogor) is a systemic organophosphate insecticide for aphids, thrips and jassids, restricted in many countries.
  uses: Use dimethoate only on crops on its label, with protective clothing. Keep it off leafy greens and fodder and away from foraging bees.
