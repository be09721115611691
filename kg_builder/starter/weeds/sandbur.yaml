name: sandbur
kind: weed
category: grass weed
scientific_name: Cenchrus spinifex
aliases: [grass bur, sticker bur]
facts:
  description: Sandbur is a summer grass of thin lawns on sandy soil.
  symptoms: Sandbur bears sharp, spiny burs that stick to feet and fur.
  control: Dig out sandbur clumps, bag the clippings, and feed and water the lawn to thicken it. A spring pre-emergent such as pendimethalin helps, following the label.
