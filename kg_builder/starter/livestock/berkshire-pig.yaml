name: Berkshire pig
kind: livestock
category: pig
facts:
  description: The Berkshire is a hardy black pig with white feet and snout, known for marbled, well-flavoured pork and suited to outdoor keeping.
relations:
  is_a: [pig]
