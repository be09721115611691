name: tomato zippering
kind: disease
category: normal
hosts: [tomato]
facts:
  description: Zippering is a scar left when part of the flower sticks to a young tomato.
  symptoms: A thin brown scar like a zip or stitches runs down the fruit from the stalk, sometimes with a hole.
  treatment: Zippering is harmless and needs nothing; sound fruit is good to eat.
