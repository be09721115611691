name: urea-treated straw
kind: input
category: feedstuff
aliases: [urea treatment of straw, treated stover]
facts:
  description: To treat straw or stover with urea, dissolve 4 kg of urea in 40–60 litres of water, sprinkle it over 100 kg of chopped straw, and keep it airtight under plastic for three weeks. Air it before feeding. It is only for cattle, buffaloes, sheep and goats over six months old.
