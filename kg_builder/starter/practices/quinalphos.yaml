name: quinalphos
kind: input
category: treatment
aliases: [ekalux]
facts:
  description: Quinalphos (Ekalux) is a toxic contact organophosphate insecticide for caterpillars and beetles in field crops, not permitted in many countries.
  uses: Use quinalphos only where registered, on young larvae and with protective clothing, following the label. Natural enemies, bees and fish are killed too.
