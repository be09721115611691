name: basal stem rot of palms
kind: disease
category: fungus
aliases: [ganoderma wilt, ganoderma, thanjavur wilt, basal stem rot, butt rot, tanjore wilt, anabe]
hosts: [coconut, areca nut, oil palm, palm]
facts:
  description: Basal stem rot, or ganoderma wilt, is a fungal decay of the roots and lower trunk of palms.
  symptoms:
    - Shelf-like brackets grow at the base of the trunk, which may ooze reddish-brown liquid.
    - Older fronds wilt and hang down.
    - The crown shrinks and the palm dies.
    - Dry fronds form a skirt round the trunk, new spears stay unopened and the roots are brown and crumbly.
    - A hard conk, glossy red-brown above and white below, appears near the ground.
  cause: Basal stem rot is caused by Ganoderma fungi, which spread from old stumps through roots and spores.
  prevention: Remove old stumps and roots, avoid wounding trunks and do not flood water from palm to palm.
  treatment:
    - There is no reliable cure, so trench around infected palms and remove dying ones before they fall.
    - To manage Ganoderma (Thanjavur) wilt in coconut or arecanut, remove dead palms with their roots and ring sick ones with a trench. Water each basin separately and add neem cake with Trichoderma. In early cases drench with Bordeaux mixture and root-feed hexaconazole, following the label; harvest the nuts first and keep to its waiting period.
relations:
  caused_by: [Ganoderma]
  controlled_by: [sanitation, Trichoderma, drainage]
