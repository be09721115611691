name: hummingbird moth
kind: input
category: beneficial
scientific_name: Hemaris
facts:
  description: Hummingbird moths are day-flying hawk moths that hover at phlox, bee balm and buddleia. They are harmless pollinators whose caterpillars feed on honeysuckle and viburnum, and are not the moths of tomato hornworms.
