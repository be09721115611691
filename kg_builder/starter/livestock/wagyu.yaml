name: Wagyu
kind: livestock
category: ruminant
facts:
  description: Wagyu are Japanese beef cattle prized for heavily marbled meat. They grow slowly and are usually finished on grain at about 28–30 months.
relations:
  is_a: [cattle]
