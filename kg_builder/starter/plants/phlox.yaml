name: phlox
kind: plant
category: flower
scientific_name: Phlox
aliases: [garden phlox, creeping phlox]
facts:
  description: Phloxes include tall, scented summer perennials and creeping kinds that flower in spring.
  family: Polemoniaceae
  hardiness_zone: 4–8 for most perennial kinds
  light: Most phloxes flower best in full sun.
  diseases: Powdery mildew is the main disease of tall phlox, so thin the stems and water at the base.
  propagation: Divide tall phlox every three or four years.
