name: plant growth regulator
kind: input
category: treatment
aliases: [PGR, growth regulator, growth promoter, plant tonic, tonik]
facts:
  description: "Plant growth regulators (PGRs) are hormone-like products that change growth: gibberellic acid lengthens stems, NAA reduces flower drop, chlormequat and mepiquat shorten plants, and ethephon hastens ripening."
  uses: Use a growth regulator only for a purpose and crop on its label, and measure it exactly, since an overdose twists leaves or drops flowers. No tonic or growth promoter replaces water, fertiliser or pest control.
