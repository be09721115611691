name: climbing plants
kind: practice
category: planting
aliases: [climbers, flowering vines, climbing vines]
facts:
  description: Good climbing plants for gardens are clematis, climbing roses, honeysuckle, star jasmine and climbing hydrangea. Twiners need wires or poles, clematis and peas need thin mesh, and roses must be tied in. Plant 30–45 cm (12–18 in) out from the wall or fence and lean the stems towards it.
  varieties:
    - Fast-growing vines to cover a chain link fence include Clematis montana, coral honeysuckle, Virginia creeper, hops and, in mild areas, star jasmine or crossvine. For cover in the first summer, sow runner beans or hyacinth beans. Avoid wisteria, ivy and trumpet vine, which wreck fences and spread.
    - For a north-facing or shaded wall or pergola, plant climbing hydrangea, Boston ivy, Virginia creeper, common honeysuckle, Clematis alpina or Clematis montana.
  planting_method:
    - To grow vines on a wooden fence or house wall without damage, fix wires or trellis on spacers 5 cm (2 in) clear, so that air can pass. Annual vines and clematis are light and safe. Thick posts are too wide for most to grip, so add string or netting. Self-clinging ivy harms wood and weak mortar.
    - If a vine will not climb, its support is probably too thick or smooth. Give it string, netting or thin canes, and tie the shoots on loosely to start them. Wind twining stems in the direction that they naturally turn.
    - To support a climber on a wall that you cannot drill, stand posts in the ground or in heavy planters every 2–2.5 m and strain wires between them, or use free-standing trellis panels. Brick clips and adhesive anchors hold only light plants.
    - A dead tree can serve as a trellis for clematis, honeysuckle or beans for a few years, but its roots rot and a vine catches the wind. Cut it down to 2–3 m, rock it each year to test it, and use it only where a fall would harm nothing.
  pruning:
    - A light climber such as clematis does no harm on a mature tree, but ivy, wisteria, bittersweet and wild grape can smother or strangle it. Cut those at the base and again at chest height, and let the top die in place, as pulling it down breaks branches.
    - To deal with a tangled mass of old vine, check it for nesting birds, then cut it back to about 30–60 cm (1–2 ft) in late winter and pull the top away in pieces. Honeysuckle, jasmine, ivy and most clematis regrow.
