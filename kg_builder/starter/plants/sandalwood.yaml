name: sandalwood
kind: plant
category: tree
scientific_name: Santalum album
aliases: [chandan, santhanam]
facts:
  description:
    - Sandalwood is a slow-growing tree with fragrant heartwood that takes part of its food from the roots of host plants.
    - Sandalwood is costly because its scented heartwood takes 15–30 years to form, the whole tree is uprooted to harvest it, and wild trees have become scarce.
  planting_method: To grow sandalwood, plant seedlings 4–5 m apart on drained soil, each with a pigeon pea beside it and a long-lived host such as casuarina nearby. Heartwood takes 15–20 years or more. Theft is the main risk, and felling and sale need forest department permission.
  uses: Sandalwood is grown for its fragrant heartwood, which is carved, burnt as incense and distilled for perfume. It comes mainly from southern India and Australia.
  diseases: Sandal spike disease, which makes leaves tiny, stiff and crowded, is caused by a phytoplasma and has no cure. Remove affected trees with forest department permission and use healthy nursery stock.
  origin: Indian sandalwood grows mainly in the dry forests of Karnataka, Tamil Nadu and Kerala, and in large plantations in northern Australia.
  reproduction: Sandalwood seeds are dispersed by birds that eat the small purple-black fruit. The seedling is a partial parasite, and must tap the roots of a nearby plant to thrive.
