name: groundnut rosette
kind: disease
category: virus
hosts: [peanut]
facts:
  description: Groundnut rosette is an aphid-borne virus and the worst disease of groundnuts in Africa.
  symptoms:
    - Groundnut rosette makes plants stunted and bushy, with small yellow or mottled leaves and few pods.
    - Scattered plants form tight, dwarfed clumps of curled, bright yellow or dark green leaves.
  control: Against groundnut rosette, sow a resistant variety early and closely, and pull out volunteers and the first sick plants.
