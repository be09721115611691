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
    - Drooping, wilting or a few yellow leaves in the first days after planting or repotting is usually transplant shock, and passes in one or two weeks. Keep the root ball moist but not sodden, shade the plant from afternoon sun, remove flowers and do not feed or move it again.
  cause:
    - Transplant shock comes from broken or dried roots and a sudden change in sun, wind or temperature.
    - New plants often fail in their first weeks because the nursery root ball dries out while the soil around it still looks damp. Feel the root ball itself, and water slowly right at the stem. If it is sodden or set too deep, lift the plant and replant it higher.
  prevention: Harden plants off, move them on a cool evening with the root ball intact and water them in.
  treatment: Keep the soil moist, give shade and hold off fertiliser; seedlings recover in 1–2 weeks, but trees can take a year or more.
relations:
  controlled_by: [hardening off, watering, mulch]
