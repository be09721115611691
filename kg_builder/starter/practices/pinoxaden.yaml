name: pinoxaden
kind: input
category: treatment
aliases: [axial]
facts:
  description: Pinoxaden (Axial) is a post-emergence herbicide for Phalaris minor and wild oat in wheat and barley.
  uses: Spray pinoxaden 30–35 days after sowing, on young grass weeds in moist soil, following the label. Broadleaf weeds need a separate herbicide such as metsulfuron.
