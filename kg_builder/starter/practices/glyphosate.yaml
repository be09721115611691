name: glyphosate
kind: input
category: treatment
aliases: [roundup, glycel, glyphosate 41 SL, giyphosate, glyphoset, glyfosate]
facts:
  description:
    - Glyphosate (Roundup) is a non-selective, systemic herbicide that kills nearly any green plant that it touches, roots included, in one to three weeks.
    - Glyphosate (Roundup) is a weedkiller that is taken up by leaves and kills most green plants. It binds to soil and mostly breaks down in weeks to months, so a tenant's use does not ruin a field, though organic certification takes up to three years afterwards. Put buffer strips and spray records in the lease.
  uses: Glyphosate 41 SL is for weeds on bunds, channels and uncropped land; never spray it in standing paddy or any other crop, which it will kill. Use it on actively growing weeds in calm, dry weather, following the label. India and some other countries restrict who may apply it.
  toxicity: The WHO's cancer agency classes glyphosate as probably carcinogenic, while US and EU regulators have found it unlikely to cause cancer or birth defects at normal exposure; the matter is still disputed. Wear gloves, avoid drift and use it following the label.
