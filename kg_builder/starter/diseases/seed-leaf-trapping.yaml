name: seed leaf trapping
kind: disease
category: disorder
aliases: [helmet head]
hosts: [tomato, pepper, cucurbit]
facts:
  description: A seed coat can stay on a seedling that was sown shallowly or kept dry.
  symptoms: The seed shell is stuck on top of a new seedling and holds its first leaves shut.
  treatment: A stuck seed coat usually falls by itself. If not, wet it until soft and ease it off gently.
