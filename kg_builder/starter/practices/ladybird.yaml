name: ladybird
kind: input
category: beneficial
aliases: [ladybug, lady beetle, lady bug, ladybird beetle, mariquita, 瓢虫]
facts:
  description:
    - Ladybirds are small, domed, often spotted beetles whose larvae look like tiny dark alligators with orange marks.
    - A ladybird's spots show its species and not its age. Adults live about a year and eat up to 50 aphids a day. The larvae look like tiny black and orange alligators, and should be left on plants.
  uses: Ladybirds and their larvae eat aphids, scale insects, mealybugs and mites.
  feed: A ladybird can eat up to about 50 aphids a day, and also takes pollen and nectar.
  control:
    - Attract ladybirds with dill, fennel, yarrow and alyssum, and avoid broad-spectrum insecticides.
    - Bought ladybirds mostly fly away, so release them at dusk on damp, infested plants.
  life_cycle:
    - Ladybirds lay clusters of yellow eggs under leaves.
    - The eggs hatch into larvae in about a week.
    - The larvae feed on aphids for 2–4 weeks.
    - The larvae pupate on leaves or stems.
    - Adults emerge from the pupae, and later overwinter in litter, bark or buildings.
