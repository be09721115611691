name: Metarhizium
kind: input
category: beneficial
aliases: [metarhizium anisopliae, metarrhizium]
facts:
  description: Metarhizium is a soil fungus that infects white grubs, termites, hoppers and other insects.
  uses: For white grubs and termites, mix Metarhizium with moist manure and work it into damp soil at sowing or the start of the rains, following the label. Results take a few weeks.
