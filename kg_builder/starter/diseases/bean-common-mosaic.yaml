name: bean common mosaic
kind: disease
category: virus
hosts: [common bean, cowpea, runner bean]
facts:
  description: Bean common mosaic is a virus carried in seed and by aphids.
  symptoms:
    - Leaves are mottled light and dark green, puckered and curled down, on stunted plants with few pods.
    - Leaflets are narrow and blistered, with dark green bands along the veins.
  treatment: Pull up affected plants, save no seed from them, and sow clean seed of a resistant variety.
