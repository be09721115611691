name: spot blotch
kind: disease
category: fungus
aliases: [wheat leaf blight, foliar blight of wheat]
hosts: [wheat, barley]
facts:
  description: Spot blotch is the main leaf blight of wheat and barley in warm, humid regions.
  symptoms:
    - Spot blotch makes oval brown spots that merge and dry the leaves from the bottom up; grains may have black tips.
    - Small dark brown lesions with yellow haloes blight the leaves in warm, humid weather after heading, and grain shrivels.
  treatment: To control leaf blight (spot blotch) in wheat, sow treated seed on time, give enough potash and water, and spray propiconazole when spots reach the upper leaves, following the label.
relations:
  caused_by: [Bipolaris sorokiniana]
