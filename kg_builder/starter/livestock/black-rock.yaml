name: Black Rock
kind: livestock
category: poultry
aliases: [Black Star, Black Sex Link]
facts:
  description: The Black Rock is a hardy black and gold hybrid hen, from a Rhode Island Red cock and a Barred Rock hen. It suits free range in wet, cold places and lays about 250–280 brown eggs a year.
relations:
  is_a: [chicken]
