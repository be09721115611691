name: cover crop
kind: practice
category: soil care
aliases: [cover cropping, cultivo de cobertura]
facts:
  description: A cover crop is grown to protect and improve the soil between harvested crops.
  uses: Cover crops stop erosion, smother weeds, hold nutrients and add organic matter.
  varieties: Choose clover or vetch as a cover crop for nitrogen, rye or oats against weeds and erosion, radish for compaction and buckwheat for a short summer gap.
  planting_method: Broadcast cover crop seed on cleared ground, rake it in and water if dry.
  planting_time: Sow a winter cover crop at least 4–6 weeks before the first hard frost.
  control: End a cover crop at flowering, before it seeds, by mowing, crimping, digging or covering it, 2–4 weeks before planting.
