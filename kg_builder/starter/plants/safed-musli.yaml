name: safed musli
kind: crop
category: herb
scientific_name: Chlorophytum borivilianum
aliases: [musli]
facts:
  description: Safed musli is a small monsoon herb grown for its medicinal white roots.
  planting_method: To grow safed musli, plant root fingers with a piece of crown at 30 × 15 cm on manured raised beds as the monsoon begins. Remove flower stalks, and dig some weeks after the leaves dry, then peel and dry. Planting stock is costly, so secure a buyer first.
  diseases: For root rot in safed musli, plant on high, well-drained beds, treat the fingers with Trichoderma and remove rotting plants, following the label.
