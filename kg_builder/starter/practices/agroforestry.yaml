name: agroforestry
kind: practice
category: growing system
aliases: [silvopasture, alley cropping, hedgerow intercropping, farm forestry, tree farming]
facts:
  description:
    - Agroforestry grows trees together with crops or livestock, for shade, fodder, wood, fruit and soil protection. Alley cropping puts crops between tree rows, and silvopasture grazes animals under trees.
    - Alley cropping grows field crops between rows of trees or shrubs, usually legumes such as gliricidia, leucaena or tephrosia. The hedges check erosion and their prunings give mulch, nitrogen and fodder.
    - Agroforestry is growing trees together with crops or livestock, in rows, blocks or along field boundaries.
    - Agroforestry grows trees and crops or pasture on the same land, for timber, fodder and shelter as well as food.
  planting_method:
    - To plant hardwood trees on your land, choose species suited to its soil and rainfall with a forester's advice, and set dormant seedlings about 3 m apart. Guard them from deer, keep weeds off for three years and thin later. Walnut needs deep, drained soil; timber takes 40 years or more.
    - For alley cropping, plant hedgerows 4–8 m apart, along the contour on slopes, with shrubs 25–50 cm apart. Cut them to knee or waist height at sowing and whenever they shade the crop, and spread the leaves in the alleys. In dry areas the hedges compete for water.
    - To bring wasteland into use, fence out grazing, test the soil and cut contour trenches to hold rain. Plant hardy trees such as neem, subabul, ber or aonla in manured pits, with fodder grasses and legumes between.
    - To plant timber trees on a farm, dig 45 cm pits before the monsoon, refill with topsoil and manure, and set sturdy seedlings after the first soaking rain. Protect them from grazing, weed for two years and replace failures within a month.
  varieties:
    - {text: "Good farm trees in India are poplar and eucalyptus on the irrigated northern plains; casuarina, Melia dubia, teak and kumil in the south; bamboo, gamhar and alder in the north-east; and neem, khejri and subabul on dry land.", conditions: [South Asia]}
    - {text: "Good shade trees in India are silver oak, dadap and Albizia over coffee, tea and cardamom; gliricidia over cocoa and vanilla; and neem, pongamia, tamarind or jamun for yards and cattle sheds. Plant at the start of the monsoon.", conditions: [South Asia]}
  uses: {text: "In north India, wheat, mustard, berseem and turmeric grow well between poplar, which is leafless in winter; sugarcane suits the first two years. Run the tree rows north to south, and avoid paddy, since poplar dislikes standing water.", conditions: [South Asia]}
  companions: Under farm trees, grow pulses, wheat or vegetables for the first two or three years, then shade-tolerant turmeric, ginger or fodder. Run tree rows north–south and prune side branches to let in light.
  harvest: {text: "Before felling farm trees in India, check your state's rules. Eucalyptus, poplar, casuarina, subabul and bamboo are usually exempt, but teak, rosewood, sandalwood and red sanders generally need felling or transit permits.", conditions: [South Asia]}
  spacing: {text: "Usual spacings for farm trees in India are about 1–1.5 m for casuarina, 3 × 1.5 m for eucalyptus, 2–3 m for teak, 3–5 m for Malabar neem and 5 × 4 m for poplar. Run rows north to south where crops grow between them.", conditions: [South Asia]}
  soil: {text: "Fertiliser trees restore African maize fields. Keep Faidherbia albida (musangu), which drops its leaves in the rains, or grow gliricidia between rows and dig in its prunings. A two-year fallow of tephrosia or sesbania also adds nitrogen.", conditions: [Africa]}
