name: leaf mould compost
kind: input
category: amendment
aliases: [leaf mold compost, rotted leaves]
facts:
  description: Leaf mould is rotted autumn leaves, an excellent free soil conditioner and mulch. Shred the leaves, wet them and keep them in a wire cage or pierced bags for one or two years, until dark and crumbly.
  uses: Fallen leaves can be left on flower beds and under shrubs, where they protect roots and shelter insects. Clear thick layers from lawns, ponds and small evergreen plants, and remove diseased rose and fruit leaves.
