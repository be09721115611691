name: star jasmine
kind: plant
category: climber
scientific_name: Trachelospermum jasminoides
aliases: [confederate jasmine]
facts:
  description: Star jasmine is an evergreen twining climber with scented white flowers, for a sheltered wall in sun or part shade, in zones 8–10. Give it wires, and prune after flowering.
  symptoms: Red or bronze leaves on star jasmine in winter are a normal response to cold. Yellow leaves suggest wet soil or hunger, and sticky ones scale insects.
  pruning: Prune star jasmine after flowering, shortening stray shoots and tying in the rest, as it twines and needs wires. Wear gloves against the sticky sap. An overgrown plant can be cut back by two-thirds in spring.
