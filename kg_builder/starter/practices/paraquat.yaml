name: paraquat
kind: input
category: treatment
aliases: [gramoxone]
facts:
  description: Paraquat (Gramoxone) is a non-selective contact herbicide that is banned in many countries, because a sip can kill and there is no antidote.
  uses: Avoid paraquat, and never use it to dry moong or other food crops before harvest. Hoe, mulch or use a selective herbicide labelled for the crop instead.
