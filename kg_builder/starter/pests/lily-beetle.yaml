name: lily beetle
kind: pest
category: insect
scientific_name: Lilioceris lilii
aliases: [scarlet lily beetle, red lily beetle]
hosts: [lily, fritillary]
facts:
  description: Lily beetle is a bright red beetle that feeds on true lilies and fritillaries, but not daylilies.
  symptoms:
    - Lily beetles and their grubs, which hide under wet black droppings, strip leaves and buds. The orange eggs lie in rows under the leaves.
    - Bright red beetles with black legs chew holes in the leaves and flowers.
  control: Hand pick lily beetles from early spring, holding soapy water beneath as they drop, and wipe off eggs and grubs. Neem or spinosad kills young grubs, following the label.
