name: spotted spurge
kind: weed
category: broadleaf weed
scientific_name: Euphorbia maculata
synonyms: [Chamaesyce maculata]
aliases: [prostrate spurge]
hosts: [lawn grass, cotton, strawberry]
facts:
  description: Spotted spurge is a flat summer annual of paths, beds and thin lawns.
  symptoms:
    - Flat mats of pink stems bleed milky sap.
    - Tiny, paired leaves often have a maroon spot.
    - Each mat grows from a single taproot.
  prevention: Mulch beds and keep lawns dense.
  treatment: Pull spurge young, wearing gloves, as it can seed within about five weeks.
  toxicity: The milky sap of spurge irritates people's skin and eyes, and the plant should not be eaten.
relations:
  controlled_by: [hand weeding, mulch]
