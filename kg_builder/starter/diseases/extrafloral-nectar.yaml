name: extrafloral nectar
kind: disease
category: normal
hosts: [philodendron, peony, orchid, passion flower, cherry, hibiscus, cowpea]
facts:
  description: Many plants normally release nectar from glands outside the flower.
  symptoms: Clear, sticky beads form on buds or leaf stalks and draw ants, with no aphids or scale insects present.
  treatment: These nectar drops and the ants that visit them are harmless and need nothing.
