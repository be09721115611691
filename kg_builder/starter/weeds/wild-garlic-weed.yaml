name: wild garlic weed
kind: weed
category: broadleaf weed
scientific_name: Allium vineale
aliases: [onion grass, crow garlic]
facts:
  description: Onion grass, or crow garlic, is a bulb-forming weed of lawns and beds.
  symptoms: Onion grass makes tufts of thin, hollow, onion-scented leaves that outgrow the lawn in cool weather.
  control: Dig out onion grass clumps with all their bulbs and the soil round them, as pulling leaves bulblets behind. Lawn weedkillers need repeating in autumn and spring for two years or more, following the label.
