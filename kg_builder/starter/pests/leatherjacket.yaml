name: leatherjacket
kind: pest
category: insect
scientific_name: Tipula paludosa
aliases: [crane fly larva, crane fly]
hosts: [lawn grass, lettuce, cabbage, strawberry, barley, wheat]
facts:
  description: Leatherjackets are the grey-brown, legless larvae of crane flies.
  symptoms:
    - Leatherjackets eat grass roots, causing thin, yellow patches in late winter and spring, where birds peck.
    - Tough, legless, grey-brown grubs with no clear head lie just under the surface, and seedlings are cut at soil level.
  control: To control leatherjackets, water in Steinernema nematodes in early autumn, improve drainage and reseed. Black plastic left on damp turf overnight brings them to the surface.
