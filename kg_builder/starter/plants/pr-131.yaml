name: pr 131
kind: crop
category: cereal
facts:
  description: {text: PR 131 is a Punjab paddy that resists lodging and bacterial blight. The variety matures about 110 days after transplanting and yields around 31 quintals per acre., conditions: [South Asia]}
relations:
  is_a: [rice]
