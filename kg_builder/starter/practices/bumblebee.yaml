name: bumblebee
kind: input
category: beneficial
scientific_name: Bombus
aliases: [humble bee, abejorro, 熊蜂]
facts:
  description: Bumblebees are large, furry, gentle bees that live in yearly colonies of about 50–400 and store little honey.
  uses: Bumblebees pollinate tomatoes, blueberries, beans and clover, and fly in cooler weather than honey bees.
  housing: Bumblebees nest in old mouse holes, grass tussocks and bird boxes, and the nest dies out by winter.
  feed: Bumblebees feed on nectar and pollen, so grow flowers from early spring to autumn.
  toxicity: Bumblebees seldom sting, but trouble breathing or a swollen throat after a sting is a medical emergency.
  control: "A bumblebee nest in a shed, compost heap or bird box is best left alone: the bees are docile, do no damage and die out by autumn. Keep children and pets a few metres away and block the hole in winter. Shiny-tailed bees boring into timber are carpenter bees."
