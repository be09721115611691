name: fin rot
kind: disease
category: bacterium
aliases: [tail rot]
hosts: [fish]
facts:
  description: Fin rot is a bacterial infection of stressed or injured fish.
  symptoms:
    - The fins and tail fray and wear away, with white or red edges.
    - Grey patches may form on the back, mouth or gills.
    - Fish are sluggish and eat little.
    - Fins look ragged, split or eaten down to stumps, mostly in dirty or crowded water.
  cause: Fin rot follows dirty water, crowding and rough handling.
  prevention: To prevent fin rot, keep water clean and aerated, do not overfeed and handle fish gently.
  treatment: Change part of the water and cut back feed, and ask a fish vet for treatment if fin rot spreads.
  toxicity: Fin rot bacteria live in most ponds and attack stressed fish. They can infect cuts in people, so wear gloves when handling sick fish.
relations:
  caused_by: [Flavobacterium columnare, Aeromonas hydrophila]
