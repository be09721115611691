name: tinda
kind: crop
category: vegetable
scientific_name: Praecitrullus fistulosus
aliases: [round gourd, indian squash, round melon]
facts:
  description: Tinda is a short-season cucurbit grown in north India for its small, round green fruit.
