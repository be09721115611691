name: Angus
kind: livestock
category: ruminant
aliases: [Aberdeen Angus, Black Angus]
facts:
  description: The Angus is a hornless, black or red beef breed that matures early and calves easily.
  origin: The Angus comes from north-east Scotland.
  uses: Angus cattle are kept for well-marbled beef and are not milked.
  weight: 500–700 kg for cows
relations:
  is_a: [cattle]
