name: asparagus fern
kind: plant
category: houseplant
scientific_name: Asparagus aethiopicus
facts:
  description: Asparagus fern likes bright, indirect light and even moisture. Yellow, shedding needles mean dry soil, low light or a crowded pot; cut those stems to the base. The tubers on its roots are normal.
  symptoms: Asparagus fern turns yellow and sheds needles when too dry, too dark or pot-bound. Cut yellow stems off at the base, soak it, and give it bright, indirect light. The white tubers on the roots are normal water stores.
  toxicity: Asparagus fern berries cause vomiting in cats, dogs and children, and the stems have small thorns and can irritate skin. The plant is invasive outdoors in frost-free regions.
