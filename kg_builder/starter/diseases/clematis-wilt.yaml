name: clematis wilt
kind: disease
category: fungus
hosts: [clematis]
facts:
  description: Clematis wilt is a stem disease mainly of large-flowered hybrids.
  symptoms:
    - With clematis wilt, one or more stems collapse and blacken within days, often just before flowering.
    - The top of the vine suddenly droops although the soil is moist, and the leaf stalks turn black.
  treatment: Cut wilted clematis stems back to healthy tissue, and keep the plant watered; it usually regrows from below ground. Viticella, alpina and montana kinds are resistant.
