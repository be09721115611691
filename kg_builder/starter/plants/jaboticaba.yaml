name: jaboticaba
kind: crop
category: fruit
scientific_name: Plinia cauliflora
facts:
  description: Jaboticaba is a slow Brazilian tree that bears grape-like fruit directly on its trunk. Give it moist, acid soil and little frost. Seedlings take 8–15 years to fruit, and red hybrids about four.
