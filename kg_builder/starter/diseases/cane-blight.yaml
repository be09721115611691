name: cane blight
kind: disease
category: fungus
hosts: [raspberry, blackberry]
facts:
  description: Cane blight is a fungal disease that enters wounded canes.
  symptoms:
    - Fruiting canes wilt suddenly, and are dark, cracked and brittle near the base.
    - Leaves wither on a single cane, and the wood under its bark is brown near a wound.
  treatment: Cut affected canes out at ground level in dry weather, thin the rest and tie them in so that they do not rub.
