name: stinging nettle
kind: weed
category: broadleaf weed
scientific_name: Urtica dioica
facts:
  description: Stinging nettle is a perennial of rich soil, and a food plant for butterflies.
  symptoms: Nettles have paired, toothed leaves with stinging hairs, and creeping yellow roots.
  control: To clear nettles, cut them down in gloves and fork out the shallow yellow roots. Regular mowing kills them in a season or two.
  uses: Young nettle tops are edible once cooked or dried, which destroys the sting. Nettles also feed butterfly caterpillars, and the leaves steeped in water for two weeks make a nitrogen-rich feed, used diluted one to ten.
