name: liver fluke
kind: pest
category: parasite
scientific_name: Fasciola
aliases: [fascioliasis, fasciolosis]
hosts: [sheep, cattle, buffalo, goat, alpaca, llama, yak]
facts:
  description: Liver fluke is a flatworm that passes through mud snails and damages the liver of grazing animals.
  symptoms:
    - Animals that graze wet ground lose weight and get a soft swelling under the jaw.
    - Gums and eyelids are pale, and milk yield falls.
    - Heavily infected sheep may die suddenly.
  prevention: To prevent liver fluke, drain or fence off boggy ground and water stock from troughs.
  treatment: Have a vet test for liver fluke and choose a fluke medicine, as most ordinary wormers do not kill it.
  cause: Animals pick up liver fluke by grazing wet ground where its host snails live, most of all after a wet season.
  life_cycle:
    - Adult flukes lay eggs in the bile ducts.
    - The eggs pass onto the pasture in dung.
    - The eggs hatch into swimming larvae in water.
    - The larvae enter a mud snail and multiply.
    - The larvae leave the snail and form cysts on the grass.
    - A grazing animal swallows the cysts, which release young flukes in the gut.
    - The young flukes burrow through the liver to the bile ducts, and mature in 10–12 weeks.
  toxicity: Liver fluke infects cattle, buffaloes, sheep and goats. People catch it from raw watercress or water from snail-infested places, not from touching animals or eating cooked meat.
relations:
  controlled_by: [deworming, drainage]
