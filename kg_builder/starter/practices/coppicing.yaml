name: coppicing
kind: practice
category: crop care
aliases: [pollarding, coppice, woodlot]
facts:
  description: Coppicing cuts broadleaved trees to the ground in the dormant season so that they regrow as poles, harvested every 3–20 years. Willow, hazel, sweet chestnut, black locust and eucalyptus coppice well; most conifers do not. Pollarding does the same above the reach of livestock.
