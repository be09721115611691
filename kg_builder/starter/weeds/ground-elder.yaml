name: ground elder
kind: weed
category: broadleaf weed
scientific_name: Aegopodium podagraria
aliases: [goutweed, bishop's weed]
hosts: [lawn grass]
facts:
  description: Ground elder is a perennial that spreads by white rhizomes and regrows from small pieces.
  symptoms:
    - Carpets of toothed leaves in groups of three carry flat, white flower heads in early summer.
    - Variegated bishop's weed (goutweed) often turns brown in midsummer from heat, drought or leaf blight. Mow or shear it to a few centimetres, rake up the leaves and water, and fresh foliage appears in two or three weeks.
  treatment: Fork out every piece of ground elder, or cover it with lightproof sheeting for two seasons.
  toxicity: Ground elder is not poisonous, but it has deadly relatives such as hemlock, so never eat it without sure identification.
  control: To get rid of ground elder (goutweed), lift wanted plants and wash their roots, then fork out every white runner, or cover the bed with black sheeting for two years. Remove each new leaf that appears. Glyphosate needs repeating, following the label.
relations:
  controlled_by: [hand weeding]
