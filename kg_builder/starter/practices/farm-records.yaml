name: farm records
kind: practice
category: husbandry
aliases: [record keeping]
facts:
  description: Keep a simple record for each animal of its birth, parents, matings, births, yield, vaccines and treatments, and a cash book of all costs and sales. They show which animals pay and which to cull.
