name: livestock tick
kind: pest
category: parasite
aliases: [tick, cattle tick, kilni, chichdi, garrapata, chichad, gochid]
hosts: [cattle, buffalo, sheep, goat, horse, camel, donkey, mule, yak, mithun]
facts:
  description: Ticks are blood-sucking relatives of mites that weaken animals and spread tick fever.
  symptoms:
    - Grey or brown, bean-like ticks are fixed to the ears, neck, udder and under the tail.
    - Animals rub and have sores where they were bitten.
    - Heavy loads cause pale gums, weight loss and less milk.
  prevention: To prevent ticks, check new animals, seal cracks in sheds, clear scrub and rest pastures.
  treatment: Pull off a few ticks with tweezers; for many, use a tick product approved locally for that animal, following its label and withdrawal times.
  cause: Livestock pick up ticks from long grass, scrub and cracks in sheds, most of all in warm, humid weather.
  life_cycle:
    - A fed female drops to the ground and lays thousands of eggs in the litter.
    - The eggs hatch into larvae, which climb onto the grass.
    - The larvae attach to a passing animal and feed.
    - The larvae moult into nymphs, on the animal or on the ground according to the kind.
    - The nymphs feed and moult into adults, which feed and mate on an animal.
  control:
    - To control ticks on cattle and buffaloes, use amitraz, flumethrin or deltamethrin made for animals, following the label, and treat the shed at the same time, since ticks breed in wall cracks. Plaster the cracks, clear litter and check new animals. Remove single ticks with tweezers, not bare fingers.
    - To control ectoparasites such as ticks and lice on livestock, treat all animals together with a veterinary flumethrin, deltamethrin or amitraz product, following the label, and repeat to catch those that hatch. Clean the shed and seal wall cracks. Never use crop pesticides on animals.
