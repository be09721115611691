name: mimosa tree
kind: plant
category: tree
scientific_name: Albizia julibrissin
aliases: [silk tree]
facts:
  description: The mimosa or silk tree has ferny leaves and pink, fluffy flowers, and leafs out very late. The tree is short-lived, often killed by a wilt disease, and invasive in the southern United States.
  symptoms: A mimosa (silk tree) leafs out very late and folds its leaves at night, both normal. Branches that yellow and wilt in summer, with brown streaks under the bark, have Fusarium wilt, which has no cure.
