name: transplant shock
kind: disease
category: disorder
aliases: [transplanting shock, repotting shock, transplant stress]
hosts: [plants]
facts:
  description: Transplant shock is the setback that a plant suffers after being moved or repotted.
  symptoms:
    - The plant wilts or droops within days of being transplanted or repotted.
    - Leaves yellow, scorch at the edges or drop.
    - Growth stalls for a while.
  cause: Transplant shock comes from broken or dried roots and a sudden change in sun, wind or temperature.
  prevention: Harden plants off, move them on a cool evening with the root ball intact and water them in.
  treatment: Keep the soil moist, give shade and hold off fertiliser; seedlings recover in 1–2 weeks, but trees can take a year or more.
relations:
  controlled_by: [hardening off, watering, mulch]
