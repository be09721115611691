name: osteospermum
kind: plant
category: flower
scientific_name: Osteospermum
aliases: [african daisy]
facts:
  description: Osteospermums are tender daisies for full sun that close at night and stop flowering in high heat. Deadhead, trim and feed them, and they bloom again when it cools.
  symptoms: Osteospermums (African daisies) pause flowering in summer heat and start again when nights cool. Trim by a third, feed, and keep them watered. Flowers closing at night and on dull days is normal.
