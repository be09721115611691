name: captan
kind: input
category: treatment
aliases: [captaf]
facts:
  description: Captan is a contact fungicide used on seed, as a nursery drench against damping off and as a spray against scab and fruit rots. Do not mix it with oil or lime, and apply it following the label.
