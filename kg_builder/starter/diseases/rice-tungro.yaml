name: rice tungro
kind: disease
category: virus
aliases: [tungro, tungro virus]
hosts: [rice]
facts:
  description: Tungro is a leafhopper-borne virus disease of rice in South and Southeast Asia.
  symptoms:
    - Leaves turn yellow-orange from the tip down, often with rusty specks.
    - Plants are stunted, with few tillers, in patches across the field.
    - Flowering is late and panicles are small and partly empty.
    - Young leaves are mottled or striped pale green, roots are poor, and green leafhoppers are usually present.
  cause: Tungro is caused by two viruses that green leafhoppers carry from infected rice and stubble.
  prevention: Grow resistant varieties, plant at the same time as neighbours and plough in stubble after harvest.
  treatment:
    - Tungro has no cure, so remove the first infected hills and watch for green leafhoppers.
    - To manage tungro in paddy, uproot the yellow-orange, stunted hills early and control the green leafhoppers that carry it with thiamethoxam or dinotefuran, following the label. Infected plants cannot be cured. Plough in the stubble and plant a resistant variety at the same time as neighbours.
relations:
  caused_by: [Rice tungro bacilliform virus, Rice tungro spherical virus]
  spread_by: [green leafhopper]
  controlled_by: [resistant varieties, sanitation]
