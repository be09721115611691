name: mahua
kind: plant
category: tree
scientific_name: Madhuca longifolia
aliases: [iluppai]
facts:
  description: Mahua is a large Indian dryland tree valued for its sweet flowers and oily seed.
  planting_method: To grow mahua, sow fresh seed in deep bags and plant out 8–10 m apart with the monsoon. Seedlings flower after about ten years, and grafts in five or six.
