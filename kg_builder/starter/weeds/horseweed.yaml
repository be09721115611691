name: horseweed
kind: weed
category: broadleaf weed
scientific_name: Erigeron canadensis
aliases: [marestail]
facts:
  description: Horseweed is an annual with one tall, bristly stem, narrow leaves and tiny white flowers, often resistant to glyphosate.
  symptoms: Horseweed forms rosettes in autumn or spring on undisturbed ground, and its seed blows far.
  control: Hoe or pull horseweed at the rosette stage. Mulch or a rye cover crop stops the seed germinating.
