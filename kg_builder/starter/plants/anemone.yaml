name: anemone
kind: plant
category: flower
scientific_name: Anemone
aliases: [windflower]
facts:
  description: Anemones include spring kinds grown from soaked corms and tall, spreading Japanese anemones for autumn in part shade.
  pruning: Deadhead corm anemones by cutting the whole flower stalk off at the base, leaving the leaves. On Japanese anemones, cut back to the next bud.
