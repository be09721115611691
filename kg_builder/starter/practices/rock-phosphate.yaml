name: rock phosphate
kind: input
category: fertilizer
facts:
  description: Rock phosphate is ground phosphate ore, which dissolves slowly and only in acid soil.
  fertilizer: Use rock phosphate on soil below about pH 5.5, mixed in three or four weeks before sowing or composted with manure. On neutral or alkaline soil it does almost nothing.
