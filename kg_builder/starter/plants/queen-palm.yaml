name: queen palm
kind: plant
category: tree
scientific_name: Syagrus romanzoffiana
facts:
  description: Queen palm is a fast, feather-leaved palm for zones 9–11. Frizzled, stunted new fronds mean manganese deficiency, common in alkaline soil. Use a palm fertiliser with trace elements, and remove only brown fronds.
  symptoms: Frizzled, weak new fronds on a queen palm show manganese deficiency, and yellow-spotted old ones potassium deficiency. Use a slow-release palm fertiliser and remove only fully brown fronds. A shelf fungus on the trunk means fatal rot.
