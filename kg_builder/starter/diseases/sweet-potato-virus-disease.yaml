name: sweet potato virus disease
kind: disease
category: virus
hosts: [sweet potato]
facts:
  description: Sweet potato virus disease is spread by whiteflies, aphids and cuttings.
  symptoms:
    - Vines are stunted, with small, narrow, crinkled, yellow-mottled leaves and few roots.
    - Leaves are pale, fan-shaped or strap-like, with clear veins, on scattered dwarfed plants.
  treatment: Pull out sick plants early and take cuttings only from healthy vines.
