name: delphinium
kind: plant
category: flower
scientific_name: Delphinium
facts:
  description: Delphiniums are tall, poisonous perennials for sun, rich soil and cool summers. Protect new shoots from slugs, stake early and cut down spent spikes for a second flush.
  toxicity: Delphiniums and wild larkspurs are poisonous to people and animals, and kill many cattle on North American range. Sheep tolerate more. Call a vet at once for staggering or bloat.
  pruning: Cut delphinium spikes down after flowering and feed the plant for a second flush. Stake the hollow stems early and guard spring shoots from slugs. The plants are short-lived where summers are hot.
  frost_tolerance: Delphinium is frost hardy once established.
  drought_tolerance: Delphinium is sensitive to drought, so keep its soil moist in dry weather.
