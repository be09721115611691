name: row cover
kind: input
category: treatment
aliases: [floating row cover, frost cloth, horticultural fleece, garden fleece, insect netting, insect mesh]
facts:
  description: A row cover is light fabric or fine mesh laid over crops, which lets in light and rain.
  uses: Row covers keep off insects, birds and light frost.
  control:
    - Put a row cover on at sowing or planting, loosely or over hoops, and bury the edges.
    - Use row covers on rotated ground, or pests that emerge from the soil will be trapped inside.
  temperature: Row covers give about 1–4 °C of frost protection, depending on thickness; use mesh instead in hot weather.
  pollination: Take row covers off squash, cucumbers and strawberries when they flower, so that bees can reach them.
