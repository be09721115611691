name: annual bluegrass
kind: weed
category: grass weed
scientific_name: Poa annua
aliases: [poa, annual meadow grass]
hosts: [lawn grass, wheat]
facts:
  description: Annual bluegrass is a low, cool-season grass weed of damp, compacted lawns.
  symptoms:
    - Pale green tufts carry whitish seed heads even when mown short.
    - Leaf tips are boat-shaped.
    - Patches die out in summer heat.
  prevention: Mow high, relieve compaction and water deeply but seldom.
  treatment:
    - Dig out small tufts, or before autumn germination apply a locally approved pre-emergence herbicide, following its label.
    - To control Poa (bueen) in wheat, apply pendimethalin at sowing or spray mesosulfuron plus iodosulfuron at 30–35 days, following the label. Clodinafop and pinoxaden do little against it.
  toxicity: Annual bluegrass is not poisonous to people, pets or livestock, unless it has been treated with chemicals.
  control: Pale green tufts with whitish seed heads in a spring lawn are annual bluegrass (Poa annua), which dies in summer heat. Mow high, water less often and apply a pre-emergent in late summer, following the label, unless you plan to reseed.
relations:
  controlled_by: [hand weeding]
