name: mimosa tree
kind: plant
category: tree
scientific_name: Albizia julibrissin
aliases: [silk tree]
facts:
  description: The mimosa or silk tree has ferny leaves and pink, fluffy flowers, and leafs out very late. The tree is short-lived, often killed by a wilt disease, and invasive in the southern United States.
