name: quelea
kind: pest
category: bird
scientific_name: Quelea quelea
hosts: [sorghum, pearl millet, rice, wheat]
facts:
  description: The red-billed quelea is a small African weaver bird that feeds on grain in huge flocks.
  symptoms:
    - Queleas strip the heads of small grains from the milk stage onwards.
    - Huge flocks of small, red-billed birds leave empty heads and husks on the ground.
  control: Against queleas, guard fields at dawn and late afternoon, plant at the same time as neighbours, choose bristled millet or red sorghum and harvest promptly. Report large roosts to the plant protection service.
