name: hardware disease
kind: disease
category: disorder
aliases: [traumatic reticulitis, swallowed wire, plastic ingestion]
hosts: [cattle, buffalo]
facts:
  description: Hardware disease is caused by a swallowed nail or wire piercing the stomach wall of cattle, and sometimes the heart. Swallowed plastic bags block the stomach instead.
  symptoms:
    - A cow with hardware disease suddenly goes off feed and milk, stands with an arched back and elbows out, and grunts when moving.
    - A cow is reluctant to walk or lie down, has mild repeated bloat, and may swell at the brisket.
  treatment: For hardware disease, confine the cow and call a vet, who may give a rumen magnet and antibiotics or operate. Keep wire, nails and plastic out of fodder and grazing.
