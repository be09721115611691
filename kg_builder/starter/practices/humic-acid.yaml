name: humic acid
kind: input
category: amendment
aliases: [humic, potassium humate, fulvic acid]
facts:
  description: Humic acid is an extract of lignite or compost sold to stimulate roots. Very little nutrient is supplied.
  uses: Humic acid gives small, variable gains in field crops, mostly on poor soil. Try it on a strip first, following the label, and do not cut fertiliser or manure for it.
