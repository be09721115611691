name: Mashona cattle
kind: livestock
category: ruminant
facts:
  description: The Mashona is a small, hardy, usually black or red Zimbabwean breed, kept for beef and draught and able to calve regularly on poor grazing.
relations:
  is_a: [cattle]
