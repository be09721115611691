name: pruning
kind: practice
category: crop care
aliases: [chhantai, छंटाई, poda, 修剪]
facts:
  description:
    - Pruning is cutting away parts of a plant to shape it and keep it healthy and fruitful.
    - Suckers are shoots from a plant's roots or base, and water sprouts are upright shoots from its branches. Cut both off flush, especially below a graft. On tomatoes, suckers are the side shoots in the leaf joints, pinched out on tall kinds and left on bush kinds.
  uses: Pruning lets in light and air, controls size and encourages flowers and fruit.
  pruning:
    - Start by removing dead, diseased and crossing branches, and take no more than about a quarter of the living growth in a year.
    - Prune most trees and summer-flowering shrubs in late winter, and spring-flowering shrubs just after they bloom.
    - Prune cherries and plums in dry summer weather to avoid disease.
    - Cut just above an outward-facing bud, or just outside the collar of a branch, leaving no stub.
    - Undercut a heavy branch first so that the bark does not tear, and leave the wound unpainted, except on oaks where oak wilt occurs.
    - Avoid heavy pruning in late summer and early autumn, as it prompts soft growth that frost kills. Late winter, before the buds open, suits most trees and shrubs, except those that flower in spring. Dead, broken or diseased wood can be removed in any season.
    - Cutting off healthy leaves because they have no flowers beside them does not help a plant, since leaves make the food for flowers and fruit. Losing a few does no harm. Remove only those that are diseased, yellow or touching the soil, and never over a third at once.
  control: Disinfect pruning tools after cutting diseased wood.
