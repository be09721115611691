name: themore karaisal
kind: input
category: amendment
aliases: [themor karaisal, thaemor karaisal]
facts:
  description: Themore karaisal is a home-made tonic of equal parts sour buttermilk and coconut milk, fermented for about a week. Tamil Nadu farmers apply it, well diluted, at flowering, though evidence that it raises yield is slight.
