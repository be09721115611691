name: living fence
kind: practice
category: growing system
aliases: [live fence, hedgerow, live fencing]
facts:
  description: A living fence is a dense hedge grown to hold stock, break wind and give fodder or fruit. Plant hawthorn, blackthorn, hazel, willow or Osage orange in cool climates, and gliricidia, Kei apple or karonda in warm ones, 30–45 cm apart in two rows. Protect it for three to five years.
