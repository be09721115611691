name: volutella blight
kind: disease
category: fungus
hosts: [boxwood, pachysandra]
facts:
  description: Volutella blight is a fungal disease of stressed box and pachysandra.
  symptoms: Single branches turn straw-coloured and keep their leaves, with salmon-pink spores underneath in damp weather.
  treatment: Prune out dead stems when dry, clear fallen leaves and thin the plant for air flow.
