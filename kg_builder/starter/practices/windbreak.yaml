name: windbreak
kind: practice
category: growing system
aliases: [shelterbelt]
facts:
  description: A windbreak is one to three rows of trees and shrubs across the prevailing wind, and shelters ground for about ten times its height. It should filter the wind and have no gaps. Keep crops a tree's height away from it.
