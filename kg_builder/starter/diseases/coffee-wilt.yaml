name: coffee wilt
kind: disease
category: fungus
hosts: [coffee]
facts:
  description: Coffee wilt is a Fusarium disease that kills coffee trees, especially robusta in East and Central Africa.
  symptoms:
    - Coffee wilt makes leaves curl and fall and branches dry, with blue-black streaks under the bark near the base.
    - A bush yellows and dies, often on one side first, and its berries redden early and stay on the bare branches.
  treatment: Coffee wilt has no cure. Uproot and burn sick trees where they stand, flame tools, avoid wounding stems and replant later with resistant clones.
