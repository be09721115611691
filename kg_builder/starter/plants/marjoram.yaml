name: marjoram
kind: crop
category: herb
scientific_name: Origanum majorana
facts:
  description: Sweet marjoram is a tender, milder relative of oregano, usually grown as an annual.
  planting_method: To grow marjoram, sow indoors in spring and plant out after frost, 20 cm apart, in sun and well-drained soil. Pick the tips just before the flowers open.
  uses: Marjoram is a Mediterranean herb, milder and sweeter than oregano, used in sausages, soups and stuffing.
