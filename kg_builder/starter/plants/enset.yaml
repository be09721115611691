name: enset
kind: crop
category: root
scientific_name: Ensete ventricosum
aliases: [false banana]
facts:
  description: Enset, or false banana, is a staple of southern Ethiopia. Its starchy stem and corm, not its fruit, are scraped and fermented to make kocho after four to six years' growth.
