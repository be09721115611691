name: pecan scab
kind: disease
category: fungus
hosts: [pecan, hickory]
facts:
  description: Pecan scab is a fungal disease of wet summers.
  symptoms: Velvety olive-black spots form on leaves and husks, and nuts blacken and drop unfilled.
  treatment: Plant resistant varieties, clear fallen husks and leaves, and thin crowded trees.
