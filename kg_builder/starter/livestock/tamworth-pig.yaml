name: Tamworth pig
kind: livestock
category: pig
facts:
  description: The Tamworth is a long-snouted, ginger English pig, hardy outdoors and resistant to sunburn. It gives good bacon and is a vigorous rooter for clearing ground.
relations:
  is_a: [pig]
