name: mineral lick
kind: input
category: feedstuff
aliases: [salt lick, mineral mixture, mineral block, urea molasses block]
facts:
  description: A mineral lick or mixture supplies the salt, calcium, phosphorus and trace elements that fodder lacks. Use one made for the species and keep it dry. Blocks containing urea help cattle digest dry grass, but poison horses, pigs and young calves.
