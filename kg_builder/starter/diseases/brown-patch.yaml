name: brown patch
kind: disease
category: fungus
aliases: [large patch, lawn fungus, rhizoctonia blight]
hosts: [lawn grass, st augustine grass, centipede grass, kentucky bluegrass, ryegrass]
facts:
  description: Brown patch is a fungal disease of lawns in warm, humid weather.
  symptoms:
    - Roughly circular brown patches, from 15 cm to over a metre across, appear in the lawn.
    - A dark, smoky ring may edge them in morning dew.
    - Blades have tan blotches with dark borders, but the roots hold firm.
    - Lush turf thins in large yellow-brown rings during hot, humid nights, sometimes with green grass in the middle.
    - On St Augustine and zoysia grass, orange-edged patches spread in autumn and spring, and shoots pull out with rotten bases.
  cause: Brown patch is caused by the fungus Rhizoctonia solani, favoured by warm nights, wet grass and heavy nitrogen.
  prevention: Water early in the morning, avoid heavy nitrogen in humid weather and reduce thatch.
  treatment: Lawns usually recover from brown patch when the weather changes; reseed thin spots, and in bad cases use a locally approved fungicide, following its label.
relations:
  caused_by: [Rhizoctonia solani]
  controlled_by: [drainage]
