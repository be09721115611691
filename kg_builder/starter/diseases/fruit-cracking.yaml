name: fruit cracking
kind: disease
category: disorder
aliases: [fruit splitting, growth crack, split fruit]
hosts: [tomato, pomegranate, cherry, citrus, watermelon, melon, grape, lychee, fig, plum, apple, peach, apricot, pepper, mango, bael]
facts:
  description: Fruit cracking is the splitting of a fruit's skin when the flesh swells faster than the skin can stretch.
  symptoms:
    - Ripening fruit splits open down the side or in rings around the stalk.
    - Cracks appear soon after heavy rain or watering.
    - The splits heal as brown scars or turn mouldy.
    - Radial cracks run outwards from the stem scar, while concentric cracks circle the shoulders.
    - Very fine cracks can leave the skin rough and russeted.
  cause: Fruit cracks when plenty of water follows a dry spell; boron shortage adds to it in pomegranate.
  prevention: Water evenly, mulch, grow crack-resistant varieties and pick nearly ripe fruit before heavy rain.
  treatment:
    - Pick split fruit and use it at once, discarding any that is mouldy or smells sour.
    - To stop fruit cracking in orchards of pomegranate, lemon, litchi or bael, irrigate little and often through hot, dry weather, mulch and plant windbreaks. Spray boron and calcium on young fruit, following the label. Harvest promptly.
relations:
  controlled_by: [watering, mulch, drip irrigation, resistant varieties]
