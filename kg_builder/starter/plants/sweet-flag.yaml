name: sweet flag
kind: crop
category: herb
scientific_name: Acorus calamus
aliases: [vasambu, vacha, vayambu]
facts:
  description: Sweet flag is a marsh plant grown for its aromatic rhizome.
  planting_method: To grow sweet flag, plant rhizome tops 30 cm apart in puddled, manured land and keep about 5–10 cm of water standing, as for rice. Dig the rhizomes after about a year, when the leaf tips yellow.
  planting_time: {text: "In south India, the season for planting vasambu (sweet flag) is June–July. Set rhizome tops 30 cm apart in puddled soil, keep it wet like paddy and lift the rhizomes after 10–12 months.", conditions: [South Asia]}
