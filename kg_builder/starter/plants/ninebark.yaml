name: ninebark
kind: plant
category: shrub
scientific_name: Physocarpus opulifolius
facts:
  description: Ninebark is a very hardy shrub for sun, with purple or gold leaves and naturally peeling bark. Thin out old stems after flowering, which also reduces the white powdery mildew that it often gets.
  symptoms: Thick white or pinkish felt on ninebark shoot tips and buds, with twisted growth, is a powdery mildew special to this shrub. Cut out those tips, thin the stems and give it sun. Peeling bark is normal.
  pruning: Prune ninebark just after flowering, removing a third of the oldest stems at the base. An overgrown bush can be cut almost to the ground in late winter.
