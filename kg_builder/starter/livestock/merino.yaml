name: Merino
kind: livestock
category: ruminant
facts:
  description: The Merino is a hardy sheep of dry country with a dense, very fine fleece.
  origin:
    - The Merino comes from Spain and was developed further in Australia.
    - Australia is the main producer of Merino wool today.
  uses: Merinos are kept for fine wool.
  yield: A Merino gives about 4–7 kg of wool a year.
  weight: 40–70 kg for ewes
  milk_yield: 1–2.5 L at peak, suckled by the lambs, as this breed is not normally milked
  reproduction: To breed Merino sheep for wool, choose rams by measured fibre diameter, usually 17–22 microns, and clean fleece weight, both strongly inherited. Favour plain-bodied sheep, as wrinkles invite flystrike. Merinos do best in dry climates and suffer foot rot and fleece rot in wet ones.
relations:
  is_a: [sheep]
