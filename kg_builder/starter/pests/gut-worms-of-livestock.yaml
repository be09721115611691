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
    - Signs of worms in cattle, goats and sheep are weight loss despite eating, a rough coat, pot belly, diarrhoea, pale eyelids and swelling under the jaw. They are worst in young stock in the rains. A dung egg count confirms it.
  prevention: To limit gut worms, rotate and rest pasture, avoid grazing below about 8–10 cm and quarantine new stock.
  treatment:
    - Have dung tested and treat the animals that need it with a wormer chosen by a vet, as many worms are now resistant.
    - If animals do not improve after deworming, the worms may be resistant, the dose too low for their weight, or the trouble may be fluke or coccidia. Have dung tested about two weeks later and ask a vet about another drug group.
  cause: Animals swallow worm larvae from pasture fouled with dung, most of all on short, overstocked grazing in warm, wet weather.
  life_cycle:
    - Adult worms lay eggs in the gut.
    - The eggs pass onto the pasture in dung.
    - The eggs hatch into larvae in the dung.
    - After a week or more, the larvae crawl onto wet grass.
    - A grazing animal swallows the larvae.
    - The larvae become adult worms in the gut in about three weeks.
  toxicity: Cattle, horses and pigs mostly have their own worms, while sheep and goats share theirs. People rarely catch them, except the pig roundworm, so wash your hands after handling dung.
relations:
  controlled_by: [deworming, rotational grazing]
