name: scaevola
kind: plant
category: flower
scientific_name: Scaevola aemula
aliases: [fan flower]
facts:
  description: Scaevola or fan flower is a trailing basket plant that blooms all summer in sun and heat without deadheading. Let the surface dry between waterings and use a low-phosphorus feed.
