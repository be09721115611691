name: podocarpus
kind: plant
category: shrub
scientific_name: Podocarpus macrophyllus
facts:
  description: Podocarpus is a yew-like evergreen for hedges in zones 8–11, in sun or shade. Browning usually comes from wet roots, or from drying out when newly planted. Bluish aphids on the tips can be hosed off.
  symptoms: Podocarpus with brown needles is too dry or has wet, rotting roots, so check the soil. Curled tips with a bluish bloom and sooty mould are aphids. Pale new growth is normal. The fruit and leaves are poisonous to pets.
