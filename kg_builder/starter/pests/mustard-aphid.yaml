name: mustard aphid
kind: pest
category: insect
scientific_name: Lipaphis erysimi
aliases: [turnip aphid, chepa, mahu]
hosts: [mustard, rapeseed, radish, turnip, cabbage, cauliflower, toria]
facts:
  description: The mustard aphid is the main pest of mustard in South Asia, building up in cool, cloudy weather.
  symptoms:
    - Dense colonies of pale grey-green aphids coat the flower stalks and young pods.
    - Flowers dry up and pods are few and shrivelled.
    - Plants are sticky and blackened.
    - The aphids are about 2 mm long and lightly waxy, and make leaves curl and yellow.
  prevention: Sow mustard early in the rabi season and avoid excess nitrogen.
  treatment:
    - Clip off the first infested shoots at the field edge; if aphids pass the local threshold, spray in the evening, after bees have left, with a locally approved insecticide, following its label.
    - To control aphids (chepa, mahu) in mustard, sow early and pluck off the first infested shoots along the borders. When about one plant in five carries colonies, spray thiamethoxam, imidacloprid or dimethoate, following the label. These poison bees, so while the crop is in bloom, or is picked for saag, use only neem or soap at dusk.
  cause: Mustard aphid multiplies in cool, cloudy, humid weather and is worst on late-sown crops.
relations:
  is_a: [aphid]
  controlled_by: [ladybird, neem oil, integrated pest management]
