name: bindweed
kind: weed
category: broadleaf weed
scientific_name: Convolvulus arvensis
aliases: [field bindweed, hirankhuri, hiran khuri, wild morning glory]
hosts: [wheat, maize, grape, potato, raspberry, cotton, lawn grass]
facts:
  description: Field bindweed is a twining perennial with deep roots that regrow from fragments.
  symptoms:
    - Thin stems twine around other plants and bear arrow-shaped leaves.
    - Flowers are white or pink trumpets about 2.5 cm across.
    - Roots are white and brittle.
  prevention: Avoid bringing in infested soil and do not rotavate the roots.
  treatment:
    - Remove every shoot each 2–3 weeks for several years, or spot-treat at flowering with a locally approved herbicide, following its label.
    - To control hirankhuri (field bindweed) in wheat, spray carfentrazone, alone or with metsulfuron, or 2,4-D before jointing, following the label. The roots survive, so treat regrowth in the fallow too.
  toxicity: Bindweed can cause colic in horses that eat a lot, and upsets the stomach of people and pets.
  control: When bindweed is twined through garden plants, snip it at the ground every week and leave the tops to wither. Or train it up canes and paint its leaves with glyphosate, following the label. The deep roots take two or three years to exhaust.
relations:
  controlled_by: [hand weeding]
