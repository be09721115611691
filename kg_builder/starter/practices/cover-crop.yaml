name: cover crop
kind: practice
category: soil care
aliases: [cover cropping, cultivo de cobertura]
facts:
  description: A cover crop is grown to protect and improve the soil between harvested crops.
  uses: Cover crops stop erosion, smother weeds, hold nutrients and add organic matter.
  varieties:
    - Choose clover or vetch as a cover crop for nitrogen, rye or oats against weeds and erosion, radish for compaction and buckwheat for a short summer gap.
    - The best cover crops for breaking up compacted soil are daikon (tillage radish), cereal rye, sweet clover, alfalfa and sorghum-sudangrass. Sow radish in late summer; hard frost kills it and its roots rot, leaving deep channels.
    - For advice on which cover crops suit your farm, ask the local extension office or soil conservation district, which often know of grants too. Farm co-operatives and forage seed dealers sell the seed. Rye, oats, clover, vetch and buckwheat are easy first choices.
  planting_method: Broadcast cover crop seed on cleared ground, rake it in and water if dry.
  planting_time: Sow a winter cover crop at least 4–6 weeks before the first hard frost.
  control:
    - End a cover crop at flowering, before it seeds, by mowing, crimping, digging or covering it, 2–4 weeks before planting.
    - A cover crop will not take over a garden if you cut it down as it starts to flower, before it seeds. Oats, field peas and radish die in hard winters and are easiest; rye, vetch, buckwheat and clover can return as weeds if left.
