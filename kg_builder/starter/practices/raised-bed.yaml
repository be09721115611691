name: raised bed
kind: practice
category: growing system
aliases: [raised garden bed, raised garden, planter box, garden box]
facts:
  description: A raised bed is a growing area built up above the ground, usually in a frame.
  uses: Raised beds drain well, warm early, are never trodden on and let you garden over poor soil.
  planting_method:
    - Build a raised bed of cedar, larch, brick or metal on level ground in full sun, and lay cardboard over any grass before filling it.
    - Leave the bottom of a raised bed open, with wire mesh if burrowing animals are a problem, and never seal it with plastic.
    - A raised bed on concrete should be at least 30–45 cm deep, with gaps for water to drain.
  size: Make a raised bed no more than 1.2 m wide and 20–45 cm deep, with paths of 45–60 cm.
  soil:
    - Fill a raised bed with about 2 parts topsoil to 1 part compost.
    - Multiply length by width by depth to find the soil for a raised bed; one of 1.2 by 2.4 m and 30 cm deep takes about 860 litres.
    - Revive a sunken or compacted raised bed by loosening it with a fork and adding 3–5 cm of compost each year.
  water: Raised beds dry out faster than open ground, so mulch them and check them daily in summer.
  toxicity: Do not build vegetable beds from creosoted sleepers or old arsenic-treated timber.
