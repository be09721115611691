name: ammonium sulphate
kind: input
category: fertilizer
facts:
  description: Ammonium sulphate has about 21% nitrogen and 24% sulphur, and slowly makes soil more acid.
  fertilizer: Ammonium sulphate suits alkaline or sulphur-deficient soil and oilseed crops. About 2.2 kg replaces 1 kg of urea.
