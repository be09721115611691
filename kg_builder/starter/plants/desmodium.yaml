name: desmodium
kind: crop
category: forage
scientific_name: Desmodium
facts:
  description: Desmodium is a trailing perennial legume grown with napier grass for protein-rich fodder. Sown between maize rows in the push-pull system, it repels stem borers and suppresses witchweed.
