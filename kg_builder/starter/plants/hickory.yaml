name: hickory
kind: plant
category: tree
scientific_name: Carya
aliases: [shagbark hickory]
facts:
  description: Hickories are large, slow-growing North American nut trees related to the pecan. Shagbark and shellbark nuts are sweet, while bitternut is inedible. Seedlings take 20 years or more to crop well.
  uses: Hickory wood is very tough, and is used for tool handles, flooring, firewood and smoking meat.
  harvest: Gather hickory nuts as they fall in autumn, remove the husks and discard any that float or have weevil holes. Dry them for two or three weeks before cracking.
  reproduction: Hickory trees are pollinated by wind, from catkins in spring. The nuts fall in autumn and are dispersed by squirrels, which bury them.
