name: Jersey cattle
kind: livestock
category: ruminant
aliases: [Jersey cow, Jersey bull, Jersey heifer, Jersey breed]
facts:
  description:
    - The Jersey is a small, fawn dairy cow that stands heat better than the Holstein.
    - Jerseys eat less, calve earlier and stand heat better than Holsteins, and give less but richer milk. They are prone to milk fever, and the bulls are notoriously dangerous.
  origin: Jersey cattle come from the island of Jersey in the English Channel.
  uses: Jerseys are kept for rich milk of about 5% fat, good for butter and cheese.
  milk_yield: 15–25 L
  yield:
    - A well-fed Jersey gives 4,000–7,000 litres in a lactation.
    - A Jersey cow gives about 15–25 litres of milk a day with good feeding, at about 5% fat. Jersey crossbreds in the tropics usually give 8–12 litres a day, or 2,000–3,000 litres a lactation.
  weight: 360–500 kg for cows
  height: 1.15–1.25 m at the shoulder
relations:
  is_a: [cattle]
