name: ragwort
kind: weed
category: broadleaf weed
scientific_name: Jacobaea vulgaris
synonyms: [Senecio jacobaea]
aliases: [tansy ragwort]
facts:
  description: Ragwort is a poisonous biennial weed of overgrazed pasture.
  symptoms: Rosettes of ragged leaves send up stems with flat-topped clusters of yellow daisies in their second summer.
  prevention: Keep a thick sward and do not overgraze.
  treatment: Dig ragwort out with gloves before it seeds and take it off the field, as stock eat it more readily when wilted.
  toxicity: Ragwort, fresh or in hay, causes fatal liver damage in horses and cattle.
relations:
  controlled_by: [hand weeding]
