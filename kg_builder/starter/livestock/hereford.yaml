name: Hereford
kind: livestock
category: ruminant
aliases: [Hereford cattle]
facts:
  description: The Hereford is a docile, hardy, red beef breed with a white face.
  origin: The Hereford comes from Herefordshire in England.
  uses: Herefords are kept for beef, and fatten well on grass.
  weight: 550–750 kg for cows
relations:
  is_a: [cattle]
