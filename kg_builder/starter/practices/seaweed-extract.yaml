name: seaweed extract
kind: input
category: amendment
aliases: [biovita, sagarika]
facts:
  description: Seaweed extracts such as Biovita are biostimulants, not fertilisers. Apply the granules to soil at planting, or spray the liquid during early growth and before flowering, following the label. They may help rooting and stress recovery, but gains are modest.
