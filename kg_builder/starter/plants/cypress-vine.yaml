name: cypress vine
kind: plant
category: climber
scientific_name: Ipomoea quamoclit
facts:
  description: Cypress vine is a quick annual climber with ferny leaves and red flowers for hummingbirds. Sow soaked seed in warm soil and sun. The seeds are poisonous and self-sow heavily.
