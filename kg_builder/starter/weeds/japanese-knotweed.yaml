name: japanese knotweed
kind: weed
category: broadleaf weed
scientific_name: Reynoutria japonica
synonyms: [Fallopia japonica, Polygonum cuspidatum]
aliases: [knotweed]
hosts: [lawn grass]
facts:
  description:
    - Japanese knotweed is an invasive perennial that forms thickets and regrows from small pieces of rhizome.
    - Japanese knotweed has hollow, purple-speckled, bamboo-like canes, and shield-shaped leaves with flat bases set alternately on zigzag stems; spring shoots look like red asparagus. Bindweed twines, and dogwood and lilac have woody stems with paired leaves. Get it confirmed before digging or cutting.
  symptoms:
    - Hollow, purple-speckled canes like bamboo grow 2–3 m tall.
    - Shield-shaped leaves sit on zigzag stems.
    - Sprays of cream flowers open in late summer.
  prevention: Never move soil or cuttings from an infested site, and follow local law on disposal.
  treatment: Treat knotweed in late summer for several years with a locally approved herbicide, following its label, or hire a specialist; mowing and tilling spread it.
  toxicity: Japanese knotweed is not known to be poisonous, but it contains oxalates and has often been sprayed, so do not feed it to animals.
