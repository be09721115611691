name: brahmi
kind: crop
category: herb
scientific_name: Bacopa monnieri
facts:
  description: Brahmi is a creeping marsh herb grown for herbal medicine.
  planting_method: To grow brahmi, plant 5–10 cm rooted cuttings about 20 cm apart in wet, manured soil with the monsoon and keep it moist. Cut after three to four months, leaving the base to regrow, and dry in shade.
