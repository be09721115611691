name: smoke tree
kind: plant
category: shrub
scientific_name: Cotinus coggygria
aliases: [smoke bush, cotinus]
facts:
  description: Smoke tree is a large shrub for sun and well-drained soil, with purple or green leaves and hazy flower plumes.
  diseases: Smoke trees and maples that wilt and die branch by branch often have verticillium wilt, which streaks the wood under the bark. Have a sample tested by a plant clinic. There is no cure, so prune out dead wood, water in drought and replant with resistant kinds.
  pruning: For large, colourful leaves, cut a smoke bush back hard in late winter; for the smoky plumes, leave it unpruned, as they form on older wood. The sap can irritate skin.
