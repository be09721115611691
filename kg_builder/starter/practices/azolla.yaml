name: azolla
kind: input
category: feedstuff
scientific_name: Azolla
aliases: [mosquito fern, अजोला]
facts:
  description: Azolla is a tiny floating fern that fixes nitrogen and can double its weight in under a week.
  uses: Azolla is a green manure for rice and a protein supplement for cattle, poultry, pigs and fish.
  planting_method: Grow azolla in a part-shaded, lined pit with 10–15 cm of water, some soil and a little dung, and keep it out of natural waters, where it is invasive.
  fertilizer: To use azolla in paddy, scatter about 200 kg of fresh fern per acre on standing water a week after transplanting. When it forms a mat in two to three weeks, drain and tread it in. This adds about 20–30 kg of nitrogen per hectare and shades out weeds.
