name: Galloway cattle
kind: livestock
category: ruminant
aliases: [Belted Galloway]
facts:
  description: The Galloway is a hornless, shaggy Scottish beef breed that can winter outdoors on rough grazing. The Belted Galloway has a white band round its middle.
relations:
  is_a: [cattle]
