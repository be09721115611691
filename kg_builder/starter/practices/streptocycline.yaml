name: streptocycline
kind: input
category: treatment
aliases: [streptomycin spray, plantomycin]
facts:
  description: Streptocycline is a mixture of the antibiotics streptomycin and tetracycline, long sprayed with copper against bacterial blights.
  uses: "Avoid streptocycline on crops: its farm use is banned or being withdrawn in many countries because it breeds antibiotic resistance. For bacterial blights, rely on clean seed, resistant varieties, less nitrogen and copper sprays, following the label."
