name: chili leaf curl
kind: disease
category: virus
aliases: [chilli leaf curl, leaf curl, leaf curl virus, murda, churda murda, marodiya]
hosts: [chili pepper, bell pepper]
facts:
  description: Chili leaf curl is a whitefly-borne virus disease that is a major cause of lost chili crops in South Asia.
  symptoms:
    - Leaves curl upwards, pucker and stay small and pale, with thickened veins.
    - Plants are stunted and bushy.
    - Flower buds drop and the few fruits are small and twisted.
    - The first signs are vein clearing and yellow margins on the young leaves, with whiteflies underneath.
    - Internodes and leaf stalks shorten so that the leaves crowd together, and older leaves turn leathery and brittle.
  cause: Chili leaf curl is caused by viruses spread by whiteflies; thrips and mites cause similar curling by feeding.
  prevention: Raise seedlings under insect net, grow tolerant varieties and sow a border of maize or sorghum.
  treatment:
    - Pull out curled, stunted plants early, as they will not recover, and control whiteflies on the rest.
    - To manage leaf curl (murda) in chilli, uproot virus-stunted plants early, as they do not recover. Use netted seedlings, a maize border and sticky traps, and spray neem, diafenthiuron or spiromesifen against whitefly and mites, following the label.
relations:
  caused_by: [Chilli leaf curl virus]
  spread_by: [whitefly]
  controlled_by: [resistant varieties, row cover, sticky trap, sanitation]
