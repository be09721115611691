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
    - Chicks can do without heat at about five or six weeks, once fully feathered, or sooner if nights stay above 20 °C. Wean them off it over a week, and delay the move outside in freezing weather.
    - To brood chicks without electricity, use a guarded charcoal stove or clay pot in a well-ventilated room, or for a few chicks an insulated box with wrapped hot-water bottles. Beware of fire and fumes.
  housing:
    - Use a draught-free brooder with pine shavings, a cool end and about 0.05 m² per chick, doubled by 4 weeks.
    - Fix heat lamps securely, or use a heat plate, as lamps cause fires.
    - For a simple chick brooder, use a draught-free box with about 0.05 m² a chick at first and twice that by a month, a mesh lid, a heat plate or securely chained lamp at one end, and shavings covered with paper towel for the first days.
  feed: Give chicks starter crumb freely, and never layer feed.
  water:
    - Give chicks lukewarm water in a shallow drinker, and dip each beak in it on arrival.
    - When chicks arrive by post or from the hatchery, put them straight under the heat and dip each beak in lukewarm water. Offer starter once they have drunk, and check their vents daily for pasting.
  diseases: Check brooder chicks daily for pasted vents, and keep the litter dry against coccidiosis.
