name: perennial care
kind: practice
category: crop care
aliases: [dividing perennials, cutting back perennials, fall cleanup]
facts:
  description: Most perennials die down in winter and regrow from the roots. Cut the dead stems to a few centimetres in late winter or early spring, before new shoots are tall; leaving them until then shelters insects and feeds birds. Clear diseased foliage in autumn, and pull dead annuals at any time.
  propagation: Divide perennials every three to five years, or when the centre dies out. Lift the clump in early spring or early autumn, cut it into pieces that each have roots and several shoots, replant at the same depth and water well. Avoid doing it while they flower.
  pruning:
    - To deadhead, cut each faded flower stalk back to the next bud or leaf, or to the base if the stalk is leafless, as on anemones, gerberas and daylilies. This tidies the plant and often brings more flowers. Stop in autumn if you want seed.
    - Pinching out the tip of a young plant, just above a pair of leaves, makes it bushier with more flowers. Pinch cosmos, zinnias, dahlias, snapdragons, petunias and fuchsias at 20–30 cm (8–12 in) or less. Do not pinch single-stem sunflowers, lilies or stocks.
    - Cutting late-flowering perennials back by a third to a half in late spring, known as the Chelsea chop, makes them shorter and sturdier, with slightly later flowers. Use it on asters, sedum, phlox, helenium and chrysanthemums.
  symptoms:
    - Perennials that have not come up in spring may just be late. Hardy hibiscus, milkweed, balloon flower, hostas, ferns and warm-season grasses often wait until the soil is warm, and newly planted woodland roots can sit for a year. Feel for a firm crown, mark the place and wait.
    - Perennials that fail to come back have most often rotted in wet winter soil, been heaved out by frost after late planting, or been eaten by voles. Some, such as lupins, columbines and blanket flowers, are naturally short-lived.
    - Bleeding heart, Oriental poppies, Virginia bluebells, bloodroot and spring bulbs all yellow and disappear by summer. This is normal dormancy. Mark the spot, and plant later growers beside them.
    - A perennial whose stems were crushed or snapped by a hose, foot or pet nearly always regrows from the crown. Cut off the broken parts, mark the spot and keep it watered. Spring kinds such as bleeding heart may go dormant and return next year.
  planting_time:
    - Plant perennials in spring, or in early autumn at least six weeks before the ground freezes. Most look small in the first year, fill out in the second and reach full size in the third. Those from seed usually flower in their second year.
    - Hardy perennials can be planted as soon as the soil is workable in spring, or up to six weeks before the ground freezes in autumn. Plants fresh from a heated greenhouse need a week's hardening off and cover on frosty nights.
  planting_method: Boxed bare-root perennials from shops should be firm, not mushy or dust-dry. Soak them for an hour, and start them in pots with the buds just at the surface. Plant them out once they are growing strongly.
