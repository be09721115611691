name: buckeye rot
kind: disease
category: oomycete
aliases: [buckeye fruit rot]
hosts: [tomato, pepper, eggplant]
facts:
  description: Buckeye rot is a soil-borne rot of tomato fruit in warm, wet weather.
  symptoms:
    - Fruit on or near the soil gets a smooth brown patch with concentric dark and light bands.
    - The lesion starts as a grey-green, water-soaked spot on green or ripe fruit and stays firm at first, though it may cover half the fruit.
    - White, cottony growth forms on the rot in damp weather, while the leaves stay unspotted.
  cause: Buckeye rot is caused by Phytophthora nicotianae and related water moulds, which splash from wet soil onto low fruit.
  prevention: Stake and mulch plants to keep fruit off the soil, grow them on raised beds and rotate away from the tomato family.
  treatment: Remove rotting fruit and water less, and protect the rest if needed with a locally approved fungicide, following its label.
relations:
  caused_by: [Phytophthora nicotianae]
  controlled_by: [staking, mulch, crop rotation, sanitation]
