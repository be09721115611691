name: black turmeric
kind: crop
category: spice
scientific_name: Curcuma caesia
aliases: [kali haldi]
facts:
  description: Black turmeric is a medicinal relative of turmeric with a bluish-black rhizome.
  planting_method: To grow black turmeric, plant rhizome pieces 30 cm apart on manured, mulched beds before the monsoon and dig after eight or nine months. The market is small, so be wary of sellers promising very high prices.
