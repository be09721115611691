name: loropetalum
kind: plant
category: shrub
scientific_name: Loropetalum chinense
aliases: [chinese fringe flower]
facts:
  description: Loropetalum is an evergreen shrub with purple leaves and pink fringed flowers, for acid, well-drained soil in zones 7–10. Prune it after the spring flowers.
  symptoms: A newly planted loropetalum often drops its lower leaves from transplant stress or uneven watering. Keep the root ball moist but not sodden, and mulch. If the tips are growing, it will fill out.
  pruning: Prune loropetalum after its spring flowers. An overgrown one regrows from hard cutting or can be trained as a small tree. Many kinds reach 3–4 m, so choose a dwarf for under windows.
