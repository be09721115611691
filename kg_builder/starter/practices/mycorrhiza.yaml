name: mycorrhiza
kind: input
category: beneficial
aliases: [VAM, mycorrhizae, mycorrhizal fungi]
facts:
  description: Mycorrhizae are soil fungi that join with roots and help them take up phosphorus, zinc and water. Most soils already have them.
  uses: Apply mycorrhiza (VAM) granules near the seed or roots at sowing, or in the nursery, following the label. Maize, pulses, cotton and sugarcane on low-phosphorus soil gain most. Flooded paddy gains little, and mustard not at all.
