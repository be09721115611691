name: metalaxyl
kind: input
category: treatment
aliases: [ridomil, redomil, ridomil gold]
facts:
  description:
    - Ridomil is a fungicide containing metalaxyl, usually with mancozeb. It is used against late blight, downy mildew, white rust, damping off and Phytophthora or Pythium rots, but not powdery mildew or Fusarium wilt. Spray or drench early and only a few times a season, following the label.
    - Metalaxyl is a systemic fungicide for downy mildew, white rust, Phytophthora and Pythium, sold as a seed dressing and mixed with mancozeb (Ridomil).
  uses: Use metalaxyl on the seed of bajra, maize and mustard, or spray the mancozeb mixture at the first downy mildew or white rust, following the label. True rusts, wilts and powdery mildew are not controlled.
