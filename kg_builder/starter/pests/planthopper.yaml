name: planthopper
kind: pest
category: insect
scientific_name: Flatidae
facts:
  description: Flatid planthoppers are wedge-shaped, jumping insects whose nymphs coat garden stems in white fluff.
  symptoms: White, cottony fluff on stems, with an insect that jumps when touched, is planthopper nymphs and not mealybug.
  control: Garden planthoppers do little harm. Wash the fluff off with a hose if it is unsightly.
