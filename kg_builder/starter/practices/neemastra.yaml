name: neemastra
kind: input
category: treatment
aliases: [dashparni ark, brahmastra, agniastra]
facts:
  description: Neemastra, brahmastra and dashparni ark are home-made pest repellents of natural farming, made by steeping neem and other bitter leaves in cow urine and water.
  uses: To make neemastra, steep crushed neem leaves with cow urine and a little dung in a drum of water for two days, stirring daily, then strain. Spray it early against sucking pests and small caterpillars, testing a few plants first. A heavy attack needs stronger measures.
