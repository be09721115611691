name: jacaranda
kind: plant
category: tree
scientific_name: Jacaranda mimosifolia
facts:
  description: Jacaranda is a fast subtropical tree with violet flowers, for full sun in zones 9–11. Train one trunk and stake it loosely while young; a slight bend evens out. Hard pruning causes upright suckers, and seedlings take seven years or more to bloom.
