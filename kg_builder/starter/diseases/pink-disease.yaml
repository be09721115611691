name: pink disease
kind: disease
category: fungus
hosts: [rubber, mango, citrus, jackfruit, cashew, coffee]
facts:
  description: Pink disease is a bark infection of tropical trees in wet weather.
  symptoms:
    - Pink disease coats forks and branches with white threads and then a salmon-pink crust; the bark cracks and the branch dies above it.
    - Leaves on one limb wither and hang on above bark that oozes gum or latex and looks painted pink.
  treatment: To control pink disease, scrape the patch and paint it and the bark around it with Bordeaux paste. Cut off dead branches well below the infection, burn them and thin the canopy before the monsoon.
