name: porcelain berry
kind: weed
category: woody weed
scientific_name: Ampelopsis glandulosa
facts:
  description: Porcelain berry is an invasive Asian vine like a grape, with speckled blue and purple berries and white pith.
  symptoms: Porcelain berry blankets shrubs and trees along sunny edges.
  control: Cut porcelain berry before it fruits, bag the berries, and dig out the root or treat the stump with triclopyr, following the label.
