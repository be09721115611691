name: chlorpyrifos
kind: input
category: treatment
aliases: [chlorpyriphos, chloropyriphos, chloro, cloro]
facts:
  description: Chlorpyrifos ('chloro') is an organophosphate insecticide, long used against termites and borers, that harms the nervous system and is banned or restricted in many countries.
  uses: "Avoid applying chlorpyrifos ('chloro') to paddy or wheat: it is hazardous, kills fish and natural enemies, and its residues get basmati rejected. Use fipronil for termites, and chlorantraniliprole or cartap for stem borer and leaf folder, following the label."
