name: sweet potato virus disease
kind: disease
category: virus
hosts: [sweet potato]
facts:
  description: Sweet potato virus disease is spread by whiteflies, aphids and cuttings.
  symptoms: Vines are stunted, with small, narrow, crinkled, yellow-mottled leaves and few roots.
  treatment: Pull out sick plants early and take cuttings only from healthy vines.
