name: hermetic bag
kind: practice
category: post-harvest
aliases: [pics bag, hermetic storage]
facts:
  description: A hermetic (PICS) bag has airtight liners that suffocate weevils without chemicals. Fill it with clean, well-dried grain, press out the air and tie each layer separately. Keep it closed for at least a month, off the floor and away from rats; reuse it if it has no holes.
