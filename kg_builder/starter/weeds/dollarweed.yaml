name: dollarweed
kind: weed
category: broadleaf weed
scientific_name: Hydrocotyle
facts:
  description: Dollarweed is a creeping perennial with round, shiny leaves stalked at the centre.
  symptoms: Dollarweed spreads through wet or overwatered lawns in warm climates.
  control: To control dollarweed, water less and improve drainage, then pull the white runners or use a lawn weedkiller suited to your grass, following the label.
