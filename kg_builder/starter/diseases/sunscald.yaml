name: sunscald
kind: disease
category: disorder
aliases: [sunburn, sun scald, sun scorch, sun damage, sunburnt]
hosts: [plants]
facts:
  description: Sunscald is the burning of leaves, fruit or bark that are suddenly exposed to strong sun.
  symptoms:
    - Bleached white or tan, papery patches form on the side of the leaves or fruit that faces the sun.
    - The patches on tomatoes and peppers blister, sink and may turn mouldy.
    - Bark on young trees cracks on the sunny side.
    - Exposed green fruit first shows a shiny white or yellow area that wrinkles and flattens, often after leaves have been lost.
    - Houseplants, succulents and seedlings moved suddenly into strong sun get white, silvery or brown scorch marks within days.
    - Apples, pomegranates and citrus get a yellow to dark brown, leathery patch on the sunny cheek.
  cause: Sunscald follows a sudden move into full sun, a heatwave or the loss of shading leaves.
  prevention: Move plants into sun gradually over 7–14 days, keep leaves over the fruit, and use shade cloth or white trunk guards.
  treatment: Scalded tissue will not heal, so give afternoon shade, water well and pick damaged fruit.
relations:
  controlled_by: [hardening off, watering]
