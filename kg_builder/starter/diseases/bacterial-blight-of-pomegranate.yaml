name: bacterial blight of pomegranate
kind: disease
category: bacterium
aliases: [bacterial blight, oily spot, telya, bacterial leaf spot]
hosts: [pomegranate]
facts:
  description: Bacterial blight, or oily spot, is a serious disease of pomegranate in warm, rainy weather.
  symptoms:
    - Fruit gets dark, oily spots that crack in an L or Y shape.
    - Leaves have small, water-soaked black spots with yellow halos.
    - Twigs get cankers at the nodes and snap.
    - Greasy brown patches merge on the rind in warm, rainy weather until the fruit splits open.
  cause: Pomegranate bacterial blight is caused by Xanthomonas bacteria, spread by cuttings, rain and tools.
  prevention: Plant disease-free stock, disinfect tools and avoid cropping in the rainy season.
  treatment:
    - Destroy infected twigs and fruit and protect new growth with a locally approved copper spray, following its label.
    - To control bacterial leaf spot (oily spot, telya) in pomegranate, prune and burn infected twigs and fruit, disinfect tools and paste the cuts. Spray Bordeaux mixture after pruning, then copper hydroxide or oxychloride alternated with bronopol, following the label. Avoid the rainy-season crop and rest the orchard for three to four months.
relations:
  caused_by: [Xanthomonas axonopodis pv. punicae]
  controlled_by: [sanitation, pruning, copper fungicide]
