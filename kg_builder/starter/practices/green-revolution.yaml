name: Green Revolution
kind: practice
category: growing system
facts:
  description: The Green Revolution was the spread in the 1960s and 1970s of short, high-yielding wheat and rice with fertiliser and irrigation, led by Norman Borlaug and in India by M. S. Swaminathan. It multiplied harvests, but also drew down groundwater and raised chemical use.
