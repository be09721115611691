name: jacaranda
kind: plant
category: tree
scientific_name: Jacaranda mimosifolia
facts:
  description: Jacaranda is a fast subtropical tree with violet flowers, for full sun in zones 9–11. Train one trunk and stake it loosely while young; a slight bend evens out. Hard pruning causes upright suckers, and seedlings take seven years or more to bloom.
  symptoms: A jacaranda from seed takes 7–14 years to flower and rarely blooms in a pot; grafted trees take two or three. Yellowing and leaf drop in late winter are normal. Heavy pruning causes ugly upright shoots.
  origin: The jacaranda is native to Argentina and Bolivia, and is planted as a street tree in Pretoria, Sydney, Mexico City and Los Angeles, where it blooms in spring or early summer.
