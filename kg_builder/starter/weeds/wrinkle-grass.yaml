name: wrinkle grass
kind: weed
category: grass weed
scientific_name: Ischaemum rugosum
aliases: [kanki, saramolla grass, wrinkled grass]
hosts: [rice]
facts:
  description: Wrinkle grass (kanki) is an annual grass weed of rice that thrives where the field is not kept flooded.
  symptoms: Wrinkle grass has reddish stem bases and paired spikes pressed together, with crosswise wrinkles on the seeds.
  treatment: To control wrinkle grass (kanki) in paddy, apply anilofos or pretilachlor within three days of transplanting and keep water standing for two weeks. Spray young escapes with bispyribac-sodium or fenoxaprop, following the label, and pull the rest before they seed.
