name: wildflower meadow
kind: practice
category: planting
aliases: [wildflower, wildflower garden, wildflower mix, wildflower seed, meadow garden]
facts:
  description:
    - To turn a lawn or field into a wildflower meadow, first kill or strip the grass and weeds, as seed thrown on turf fails. Sow a regional native mix on bare, unfertilised soil and press it in. Mow high several times in the first year, then once a year, removing the cuttings. Expect three years to full bloom.
    - An unmown lawn turns into a meadow of whatever is already in it, such as clover, daisies, violets and dandelions. To add more kinds, plant plugs, stop feeding, and cut and rake it off in late summer. Check local rules on grass height.
  planting_time: Sow wildflower seeds in autumn, which gives perennials the winter chill they need, or in early spring while the soil is moist. Where summers are dry, sow just before the winter rains. Scatter on raked, weed-free soil and tread in without burying.
  spacing: A wildflower mix needs no thinning unless the seedlings form a solid carpet; then pull some to leave about 10–15 cm (4–6 in) between plants. Keep them moist for the first six weeks, remove known weeds and do not feed.
  control: If one flower, such as cornflower, takes over a wildflower bed, cut it before it seeds. Cheap mixes are mostly quick annuals that look ragged by late summer, so add native perennials and clump grasses in autumn, and mow a neat edge.
  varieties: Flowers that you can scatter and leave to self-seed include California poppy, corn poppy, cornflower, calendula, nigella, cosmos, alyssum and black-eyed Susan. The seed still needs bare soil and rain to start. Check that none is invasive where you live.
  weeds: In a new wildflower patch, weeds and flowers look alike at first. Sow a pinch of the mix in a pot for comparison, and pull only what you recognise, such as docks, thistles and coarse grass. Snip large weeds off, as digging brings up more seed.
  container: Wildflower mixes grow in pots if you sow very thinly in a container at least 30 cm (12 in) wide, in sun. Choose short, annual kinds, keep them moist and feed little.
