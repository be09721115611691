name: sisal
kind: crop
category: fibre
scientific_name: Agave sisalana
facts:
  description: Sisal is a Mexican agave whose leaves give a stiff fibre for rope, twine and mats. It grows on dry land, is first cut at two to three years and comes mostly from Brazil, Tanzania and Kenya.
  drought_tolerance: Sisal is drought tolerant once established, but yields more with water in long dry spells.
  harvest: Sisal fibre is extracted by cutting the lower leaves, crushing and scraping away the pulp in a decorticator, then washing, sun-drying and brushing the strands.
