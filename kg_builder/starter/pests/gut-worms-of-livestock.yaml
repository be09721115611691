name: gut worms of livestock
kind: pest
category: parasite
aliases: [stomach worm, gut worm, intestinal worm, barber's pole worm, barber pole worm, Haemonchus, roundworm]
hosts: [sheep, goat, cattle, buffalo, horse, pig, alpaca, donkey, mule, llama, camel, yak, mithun]
facts:
  description: Gut worms are roundworms picked up from pasture, and a leading cause of poor growth in young stock.
  symptoms:
    - Animals grow thin, weak and rough-coated although they have enough to eat.
    - The animals have diarrhoea or a pot belly.
    - With barber's pole worm, the inner eyelids turn pale and a soft swelling forms under the jaw.
  prevention: To limit gut worms, rotate and rest pasture, avoid grazing below about 8–10 cm and quarantine new stock.
  treatment: Have dung tested and treat the animals that need it with a wormer chosen by a vet, as many worms are now resistant.
  cause: Animals swallow worm larvae from pasture fouled with dung, most of all on short, overstocked grazing in warm, wet weather.
  life_cycle:
    - Adult worms lay eggs in the gut.
    - The eggs pass onto the pasture in dung.
    - The eggs hatch into larvae in the dung.
    - After a week or more, the larvae crawl onto wet grass.
    - A grazing animal swallows the larvae.
    - The larvae become adult worms in the gut in about three weeks.
relations:
  controlled_by: [deworming, rotational grazing]
