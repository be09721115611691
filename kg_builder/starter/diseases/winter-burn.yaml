name: winter burn
kind: disease
category: disorder
hosts: [boxwood, arborvitae, yew, holly, rhododendron, spruce, pine, juniper, cherry laurel, camellia, leyland cypress]
facts:
  description: Winter burn is the drying of evergreen leaves by sun and wind while the soil is frozen.
  symptoms:
    - Foliage turns brown or bleached in late winter on the sunny or windy side, and stays green below the snow line.
    - Leaf edges and needle tips are dry and rusty in early spring, while the buds are alive.
  treatment: Wait for new growth in late spring, then prune what is dead. Water well in autumn, mulch and screen exposed plants from wind.
