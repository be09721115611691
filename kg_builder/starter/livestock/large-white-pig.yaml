name: Large White pig
kind: livestock
category: pig
aliases: [Yorkshire pig, Large White Yorkshire]
facts:
  description: The Large White is a long, white, prick-eared pig that bears large litters.
  origin: The Large White pig comes from Yorkshire in England.
  uses: Large Whites are kept for lean pork and bacon, and to breed crossbred sows.
  weight: 230–320 kg for sows
  housing: Large White pigs sunburn easily and need shade and a balanced ration to grow as fast as they can. Crossed with Landrace they give prolific sows, which are often mated to a Duroc boar for meat.
relations:
  is_a: [pig]
