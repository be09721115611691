name: flower balling
kind: disease
category: disorder
hosts: [rose, peony, camellia]
facts:
  description: Balling occurs when wet outer petals dry into a shell.
  symptoms: Fat buds fail to open after rain, and the outer petals turn brown and papery.
  treatment: Cut off balled buds, water at the base and prune for air flow; later flowers open in drier weather.
