name: peach scab
kind: disease
category: fungus
hosts: [peach, apricot, plum]
facts:
  description: Peach scab is a fungal skin blemish of stone fruit.
  symptoms:
    - Small, velvety olive-black freckles cluster near the stalk end of the fruit, which may crack.
    - Dark spots merge into a sooty, leathery patch on the skin, but do not rot the flesh.
  treatment: Peel and eat the fruit. Prune for air flow, and next year spray sulphur or captan after petal fall, following the label.
