name: maize stem borer
kind: pest
category: insect
scientific_name: Chilo partellus
aliases: [stem borer, spotted stem borer, stalk borer, shoot borer, maize stalk borer, bungua]
hosts: [maize, sorghum, pearl millet]
facts:
  description: The maize stem borer is a caterpillar that tunnels maize and sorghum stalks in Asia and Africa.
  symptoms:
    - Unfolding leaves show rows of small pinholes.
    - The central shoot of young plants dies.
    - Stalks are tunnelled by cream, dark-spotted larvae and snap.
    - Flat, scale-like eggs overlap under the leaves, and larvae reach 2.5 cm and fill their tunnels with frass.
  prevention: Destroy old stalks and stubble, and intercrop with cowpea.
  treatment:
    - Remove dead hearts and release Trichogramma wasps; if needed, treat the whorls of young plants with a locally approved insecticide, following its label.
    - To control stem borer in maize, pull out dead hearts, destroy old stubble and release Trichogramma at 10 and 17 days after emergence. When rows of pinholes show on one plant in ten, spray chlorantraniliprole into the whorls, following the label.
    - To control stem borer in sorghum (jowar), uproot old stubble, intercrop with cowpea and remove dead hearts. Spray chlorantraniliprole into the whorls at the first pinholes, following the label; on a fodder crop, prefer neem.
  cause: Maize stem borer carries over in old stalks and stubble, and is worst on young crops in warm weather.
  control: {text: "To control stalk borer in maize or sorghum, look for rows of pinholes three to six weeks after emergence. Put neem powder or a labelled granule or spray in the funnels before the larvae enter the stem, following the label. Feed or compost old stalks, where they spend the dry season.", conditions: [Africa]}
relations:
  is_a: [caterpillar]
  controlled_by: [sanitation, intercropping, integrated pest management]
