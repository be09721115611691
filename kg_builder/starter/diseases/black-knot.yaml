name: black knot
kind: disease
category: fungus
hosts: [plum, cherry, flowering cherry]
facts:
  description: Black knot is a fungal disease that galls the branches of plums and cherries.
  symptoms:
    - Hard, rough, black swellings run along twigs and branches.
    - Young knots are soft and olive green.
    - Branches die beyond the knots.
    - Plum or cherry limbs carry lumpy growths like burnt rope or dried dung, plainest in winter.
  cause: Black knot is caused by the fungus Apiosporina morbosa, whose spores infect new shoots in wet springs.
  prevention: Plant resistant varieties away from infected wild cherries and plums.
  treatment: In late winter, cut each knot out 10–20 cm below the swelling and destroy the prunings.
relations:
  caused_by: [Apiosporina morbosa]
  controlled_by: [pruning, resistant varieties]
