name: pusa basmati 1
kind: crop
category: cereal
facts:
  description: {text: Pusa Basmati 1 is a semi-dwarf basmati with awned grain that matures in about 135–140 days and yields 16–20 quintals per acre. The variety is prone to blast; Pusa Basmati 1637 is its resistant form., conditions: [South Asia]}
relations:
  is_a: [basmati rice]
