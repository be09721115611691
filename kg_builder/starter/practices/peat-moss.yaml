name: peat moss
kind: input
category: amendment
aliases: [peat, sphagnum peat]
facts:
  description: Peat moss is partly decayed bog moss, whose digging releases carbon and destroys bogs.
  uses: Peat moss holds water in potting mixes and acidifies soil for plants such as blueberries.
  soil: Use peat moss as a third to two-thirds of a potting mix, or replace it with coir, composted bark or leaf mould.
  ph: Peat moss has a pH of about 3.5–4.5, so mixes for most plants need lime.
  water: Wet peat moss before use, as it repels water when dry.
  fertilizer: Peat moss supplies almost no nutrients.
