name: mesosulfuron
kind: input
category: treatment
aliases: [atlantis]
facts:
  description: Mesosulfuron with iodosulfuron (Atlantis) is a post-emergence wheat herbicide for Phalaris minor, wild oat, Poa and many broadleaf weeds.
  uses: Spray Atlantis once, 30–35 days after sowing wheat, with the surfactant supplied, at the dose on the label. Overlapping passes or spraying a waterlogged or frosted crop causes yellowing and stunting.
