name: displaced abomasum
kind: disease
category: disorder
aliases: [twisted stomach]
hosts: [cattle]
facts:
  description: A displaced abomasum is the cow's true stomach filling with gas and shifting out of place, usually within a month of calving.
  symptoms:
    - A cow with a displaced abomasum refuses concentrate, gives less milk and passes scanty, pasty dung, without fever.
    - A cow loses appetite and weight in the month after calving, and her flank pings when flicked.
  treatment: A displaced abomasum needs a vet to roll the cow or operate. Prevent it with plenty of long fibre and by keeping cows from getting fat before calving.
