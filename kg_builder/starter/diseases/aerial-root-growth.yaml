name: aerial root growth
kind: disease
category: normal
hosts: [monstera, orchid, philodendron, pothos, jade plant, echeveria, rubber plant, christmas cactus, hoya, maize]
facts:
  description: Many plants normally grow roots from their stems above the soil.
  symptoms:
    - Brown nubs or long, cord-like roots grow out of the stem joints into the air.
    - Firm, silvery roots with green tips climb out of an orchid's pot.
    - A ring of thick prop roots grows from the lowest joints of a maize stalk.
  treatment: Aerial roots are normal and need nothing; leave them, or guide them to a support or the soil.
