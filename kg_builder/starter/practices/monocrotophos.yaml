name: monocrotophos
kind: input
category: treatment
aliases: [monocil]
facts:
  description: Monocrotophos is an extremely toxic organophosphate insecticide that has killed many farm workers and is banned in most countries.
  uses: Do not use monocrotophos, either as an insecticide or to green up cotton. Use flonicamid or thiamethoxam for sucking pests and emamectin benzoate for caterpillars, following the label.
