name: woodpecker
kind: pest
category: bird
scientific_name: Picidae
facts:
  description: Woodpeckers peck wood to find insects, make nests and signal. Most are protected by law.
  symptoms: Ragged holes high on posts or fascia are woodpeckers digging for carpenter bee larvae. Neat rows of holes in bark are from sapsuckers.
  control: To stop woodpeckers, deal with any insects in the wood, fill and paint the holes, and cover the spot with netting or hang reflective tape.
