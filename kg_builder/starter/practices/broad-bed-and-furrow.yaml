name: broad bed and furrow
kind: practice
category: planting
aliases: [BBF, ridge and furrow]
facts:
  description: Broad bed and furrow (BBF) sowing puts three or four crop rows on a raised bed about 1–1.2 m wide, between shallow furrows.
  uses: Broad beds suit soybean, gram, cotton and groundnut on heavy soil, because the furrows drain heavy rain and hold light rain. Lay them on a gentle grade, leading to a drain.
