name: fuchsia
kind: plant
category: shrub
scientific_name: Fuchsia
aliases: [fuschia]
facts:
  description: Fuchsias are shrubs with hanging, two-coloured flowers, grown in baskets, pots and mild gardens.
  planting_method: To grow fuchsias, give them morning sun or bright shade, shelter, evenly moist soil and a weekly feed. Fuchsias fail in hot sun, above about 27 °C (80 °F), or if they dry out or sit wet. Remove the berries to keep them flowering.
  pruning: Cut hardy fuchsias back in spring, once new shoots show, to just above the strongest buds on the old wood. Shorten leggy potted plants by up to half, and pinch the tips after every two or three pairs of leaves to make them bushy.
  temperature: Overwinter tender fuchsias at 5–10 °C (40–50 °F), cut back by half and barely moist. Mulch hardy ones and leave their stems on until spring.
  origin: Most fuchsias come from Central and South America. They are named after the German botanist Leonhart Fuchs.
  symptoms: A fuchsia that wilts in wet soil is too hot or overwatered, so move it to cool shade and let it drain. Dropping buds follow drying out. Orange spots under the leaves are rust, and swollen, deformed tips are gall mite; cut those off well below the damage.
  propagation: Fuchsias root in two to four weeks from soft tips with three pairs of leaves, set in moist mix under a clear cover, out of the sun.
  toxicity: Fuchsias are not poisonous to people, cats or dogs, and their berries are edible, though often bland.
  drought_tolerance: Fuchsia is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Fuchsia tolerates shade, and suits a spot that gets only a few hours of sun.
