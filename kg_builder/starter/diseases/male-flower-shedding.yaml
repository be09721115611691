name: male flower shedding
kind: disease
category: normal
hosts: [cucurbit]
facts:
  description: Squash, cucumbers, melons and gourds bear male flowers that open for a day and then fall.
  symptoms:
    - Flowers on long thin stalks, with no baby fruit behind them, open and fall off a healthy vine.
    - A young plant has lots of blossoms but no fruit, and the blooms drop, leaving bare stalks.
    - Yellow flowers close after a single morning and snap off whole, as if cut.
  treatment: Male flowers falling is normal and needs nothing. Female flowers, with a tiny fruit behind the petals, usually follow in one to two weeks; pollinate them by hand if bees are scarce.
