name: bird's nest fungus
kind: disease
category: fungus
facts:
  description: Bird's nest fungi are tiny cups holding seed-like spore cases, found on damp wood mulch and potting soil.
  symptoms: Bird's nest fungi look like clusters of miniature nests with eggs, and are harmless to plants and people.
  control: Bird's nest fungi need no treatment. Rake the mulch and let it dry if you want fewer.
