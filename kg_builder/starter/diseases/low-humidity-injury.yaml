name: low humidity injury
kind: disease
category: disorder
hosts: [calathea, fern, spider plant, peace lily, dracaena, areca palm, parlour palm, majesty palm, monstera, alocasia, anthurium, fittonia, bird of paradise]
facts:
  description: Dry indoor air scorches the thin leaves of tropical houseplants.
  symptoms:
    - Leaf tips and edges turn brown, dry and crispy, most in winter or near a radiator.
    - Leaves curl inwards and new ones stick or tear as they unfurl.
  treatment: Move the plant away from heaters and draughts, keep the compost evenly moist and run a humidifier. Brown tips will not turn green again and can be trimmed.
