name: onion white rot
kind: disease
category: fungus
aliases: [white rot, allium white rot]
hosts: [allium]
facts:
  description: White rot is a very persistent soil-borne disease of onions and garlic in cool soil.
  symptoms:
    - Fluffy white mould with black specks like poppy seeds covers the base of the bulb.
    - Leaves yellow and collapse.
    - Roots rot and plants pull up easily.
    - Patches of garlic or onions wilt in cool weather, and the lifted bulbs are soft under a cottony coat.
  cause: White rot is caused by the fungus Sclerotium cepivorum, which can survive in soil for 20 years.
  prevention: Plant only clean sets and cloves, and do not move soil from infested beds.
  treatment: White rot has no cure, so remove infected plants without composting them and grow alliums elsewhere.
relations:
  caused_by: [Sclerotium cepivorum]
  controlled_by: [sanitation, soil solarisation]
