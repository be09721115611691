name: metalaxyl
kind: input
category: treatment
aliases: [ridomil, redomil, ridomil gold]
facts:
  description: Ridomil is a fungicide containing metalaxyl, usually with mancozeb. It is used against late blight, downy mildew, white rust, damping off and Phytophthora or Pythium rots, but not powdery mildew or Fusarium wilt. Spray or drench early and only a few times a season, following the label.
