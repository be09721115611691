name: lamium
kind: plant
category: herbaceous
scientific_name: Lamium maculatum
facts:
  description: Spotted dead-nettle (lamium) is a silver-leaved, deer-resistant ground cover for shade. Shear it after flowering. Its relative yellow archangel is invasive and best avoided.
