name: assassin bug
kind: input
category: beneficial
scientific_name: Reduviidae
aliases: [wheel bug]
facts:
  description: Assassin bugs, including the wheel bug, are narrow-headed predators of caterpillars and beetles. Leave them on the plant, but do not handle them, as the bite hurts. Similar red nymphs in clusters are usually leaf-footed bugs.
