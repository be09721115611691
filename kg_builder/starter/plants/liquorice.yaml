name: liquorice
kind: crop
category: herb
scientific_name: Glycyrrhiza glabra
aliases: [licorice]
facts:
  description: Liquorice is a perennial legume of southern Europe and Asia grown for its sweet roots. Give it sun and deep, sandy soil, and dig the roots in the third or fourth autumn.
  uses: Liquorice is made by boiling the roots and drying the extract, whose glycyrrhizin is 30–50 times as sweet as sugar. Eating a lot can raise blood pressure and lower potassium.
