name: anemone
kind: plant
category: flower
scientific_name: Anemone
aliases: [windflower]
facts:
  description: Anemones include spring kinds grown from soaked corms and tall, spreading Japanese anemones for autumn in part shade.
  pruning: Deadhead corm anemones by cutting the whole flower stalk off at the base, leaving the leaves. On Japanese anemones, cut back to the next bud.
  planting_method: Soak florist anemone corms for 3–4 hours and plant them 5 cm deep, point down, in cool, well-drained soil. Shoots that vanish were eaten by slugs or birds, or the corm rotted. Dying down in summer heat is normal.
