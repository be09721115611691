name: mummy berry
kind: disease
category: fungus
hosts: [blueberry]
facts:
  description: Mummy berry is a fungal disease of blueberry shoots and fruit.
  symptoms:
    - Berries turn pinkish tan, shrivel, harden and drop before ripening.
    - New shoots droop and turn brown along the leaf midribs in spring.
  treatment: Clear fallen berries and lay 5 cm of fresh mulch before the buds open.
