name: top-bar hive
kind: practice
category: husbandry
aliases: [top bar, Kenya top bar hive, KTBH]
facts:
  description: A top-bar hive is a long trough in which bees build natural comb from wooden bars. It is cheap, needs no extractor or heavy lifting, and gives more wax but less honey than a frame hive. Give each bar a comb guide, correct crooked comb early and never hold a comb flat.
  housing:
    - A top-bar hive entrance works on the end or the side. An end entrance, or side holes near one end, is simplest, because the bees keep brood by the door and honey at the far end. A central side entrance splits the honey to both sides, which is worse for winter.
    - A top-bar hive can take a super if you leave a gap between some bars for the bees to climb through and make the roof weatherproof. Bees are often slow to use it, and it blocks inspection. Harvesting end combs regularly is simpler.
