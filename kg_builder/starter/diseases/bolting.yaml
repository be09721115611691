name: bolting
kind: disease
category: disorder
aliases: [bolted, going to seed, running to seed, premature flowering]
hosts: [lettuce, spinach, coriander, onion, radish, arugula, bok choy, broccoli, cabbage, beet, chard, basil, celery, carrot, dill, parsley, leek, rhubarb, kale, turnip, mustard, fennel, endive, cauliflower, shallot, parsnip]
facts:
  description: Bolting is a leaf or root crop flowering before it is ready to harvest.
  symptoms:
    - A tall flower stalk shoots up from the centre of the plant.
    - Leaves turn small and bitter.
    - Roots and bulbs stop swelling and go woody.
    - Lettuce, spinach or coriander suddenly grows tall and goes to seed in warm weather.
    - Broccoli heads loosen and open into yellow flowers, and onions send up a stiff stalk with a bud on top.
  cause: Bolting is set off by long days, heat, dry soil or a cold spell while plants are young.
  prevention: Sow bolt-resistant varieties in the right season, water evenly and give leafy crops shade in heat.
  treatment: Bolting cannot be reversed, so harvest at once and resow; pinching out flowers keeps basil going.
relations:
  controlled_by: [resistant varieties, watering, mulch]
