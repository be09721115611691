name: walking onion
kind: crop
category: vegetable
scientific_name: Allium × proliferum
aliases: [egyptian walking onion, tree onion]
facts:
  description: Walking onion is a very hardy perennial onion that bears clusters of small bulbs on its stalks, which bend over and root.
  planting_method: To grow walking onions, plant the top bulbs 3–5 cm deep and 15 cm apart in late summer or autumn, in sun. Cut the greens from spring, and pick off the top bulbs to stop it spreading.
  frost_tolerance: Walking onion is frost hardy once established.
