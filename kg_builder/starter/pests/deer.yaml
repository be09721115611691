name: deer
kind: pest
category: mammal
aliases: [white-tailed deer, mule deer, venado]
hosts: [hosta, rose, tulip, daylily, hydrangea, arborvitae, yew, azalea, apple, bean, lettuce, tomato, maize, soybean, buckwheat, lily, pea, beet, chard, strawberry, pepper, sunflower, pear, cherry, grape, rhododendron, maple, sweet potato]
facts:
  description: Deer browse gardens, crops and young trees, mostly between dusk and dawn.
  symptoms:
    - Shoots and leaves are torn off with ragged ends, up to about 1.8 m high.
    - Cloven hoof prints and piles of pellets lie nearby.
    - Bark is rubbed off young trunks.
    - Bark shredded on one side of a young tree, up to about 1.2 m (4 ft) high in autumn, is from bucks rubbing their antlers. Trim loose bark, leave the wound unpainted and fit a mesh guard. Trees usually survive if less than half the girth is stripped.
  prevention:
    - A fence about 2.4 m high is the only sure way to keep deer out; cage single trees and plants.
    - Deer usually leave daffodils, lavender, sage and boxwood alone.
  treatment: Use locally approved deer repellents, following the label, and switch between them, reapplying after rain.
  cause: Deer are drawn to lush, unfenced plants near woodland, most of all in winter and drought.
  control: Deer usually avoid daffodils, alliums, lavender, catmint, salvia, peonies, hellebores, ferns, ornamental grasses, boxwood and spruce, and love hostas, tulips, daylilies, roses, yew and arborvitae. Protect favourites with a fence 2.4 m (8 ft) high, or an egg-based repellent renewed often.
relations:
  controlled_by: [row cover]
