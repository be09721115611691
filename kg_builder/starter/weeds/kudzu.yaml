name: kudzu
kind: weed
category: woody weed
scientific_name: Pueraria montana
facts:
  description: Kudzu is an Asian legume vine that has overrun much of the south-eastern United States. Goats and cattle eat it readily.
  symptoms: Kudzu has large three-part leaves and hairy stems, and grows up to 30 cm a day over trees and buildings.
  control: Kill kudzu by cutting out each root crown just below the soil, or by close grazing or mowing for three or four years. Triclopyr on late-summer regrowth also works, following the label.
