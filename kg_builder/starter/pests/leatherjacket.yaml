name: leatherjacket
kind: pest
category: insect
scientific_name: Tipula paludosa
aliases: [crane fly larva, crane fly]
hosts: [lawn grass]
facts:
  description: Leatherjackets are the grey-brown, legless larvae of crane flies.
  symptoms: Leatherjackets eat grass roots, causing thin, yellow patches in late winter and spring, where birds peck.
  control: To control leatherjackets, water in Steinernema nematodes in early autumn, improve drainage and reseed. Black plastic left on damp turf overnight brings them to the surface.
