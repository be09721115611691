name: companion planting
kind: practice
category: planting
aliases: [companion plant]
facts:
  description: Companion planting is growing plants together in the hope that one helps the other.
  uses: Companion planting can attract helpful insects, lure pests away and save space, though many traditional pairings are unproven.
  companions:
    - Traditional companions are tomato with basil, carrot with onion, and maize with beans and squash.
    - Keep fennel and black walnut away from vegetables, and potatoes away from tomatoes, with which they share blight.
    - Most companion planting charts rest on tradition, not evidence, and few garden plants truly harm each other. What helps is giving each enough light and room, and mixing in flowers such as alyssum, calendula and dill for pollinators and pest eaters.
  control:
    - Flowers such as alyssum, dill and coriander feed the hoverflies and wasps that eat aphids.
    - French marigolds reduce root-knot nematodes only when grown densely for a couple of months before the crop.
  spacing: Give companion plants their full spacing so that they do not compete with the crop.
