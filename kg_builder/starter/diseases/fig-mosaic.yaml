name: fig mosaic
kind: disease
category: virus
hosts: [fig]
facts:
  description: Fig mosaic is a virus spread by mites and cuttings.
  symptoms: Leaves have pale yellow blotches, sometimes edged with rust, and may be misshapen.
  treatment: Fig mosaic has no cure, but a well-watered tree usually crops well. Take no cuttings from it.
