name: straw bale gardening
kind: practice
category: growing system
facts:
  description: In straw bale gardening, bales are watered daily and given nitrogen fertiliser for about two weeks, until they heat and cool again, and are then planted through a little compost. Bales need frequent water and feed, and last one season.
  planting_method: To condition straw bales for planting, soak them daily for about two weeks, adding a high-nitrogen fertiliser every other day for the first week or so. Plant once the inside has cooled below body heat. Use straw free of persistent herbicide.
