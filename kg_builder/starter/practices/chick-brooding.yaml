name: chick brooding
kind: practice
category: husbandry
aliases: [brooder, raising chicks, brooder box]
facts:
  description: Chick brooding is rearing chicks with artificial warmth until they are feathered, at about 6 weeks.
  uses: A brooder takes the place of the mother hen for hatchery or incubator chicks.
  temperature:
    - Keep a brooder at 32–35 °C under the heater in the first week, and lower it by about 3 °C a week.
    - Chicks that huddle and cheep loudly are cold, and chicks that pant at the edges are too hot.
  housing:
    - Use a draught-free brooder with pine shavings, a cool end and about 0.05 m² per chick, doubled by 4 weeks.
    - Fix heat lamps securely, or use a heat plate, as lamps cause fires.
  feed: Give chicks starter crumb freely, and never layer feed.
  water: Give chicks lukewarm water in a shallow drinker, and dip each beak in it on arrival.
  diseases: Check brooder chicks daily for pasted vents, and keep the litter dry against coccidiosis.
