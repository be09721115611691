name: abutilon
kind: plant
category: shrub
scientific_name: Abutilon
aliases: [flowering maple]
facts:
  description: Abutilon or flowering maple is a tender shrub with hanging, bell-shaped flowers. Give it bright light, even moisture and regular feed, cut it back by a third in spring, and bring it in before frost.
