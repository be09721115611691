name: copper fungicide
kind: input
category: treatment
aliases: [copper spray, Bordeaux mixture, copper oxychloride, copper hydroxide, Bordeaux paste, COC, blitox, bordo mixture, boardo mixture, bordo paste]
facts:
  description:
    - Copper fungicides, such as Bordeaux mixture, coat plants with a film that kills spores and bacteria.
    - Bordeaux mixture is a home-made protective fungicide of copper sulphate, lime and water, used against blights, rots, downy mildew and canker.
  uses:
    - Copper protects against late blight, downy mildew, peach leaf curl and bacterial spots and cankers.
    - Copper oxychloride (COC, Blitox) is a contact fungicide and bactericide, sprayed in field crops against bacterial blights, leaf spots and false smut, following the label. Apply it on its own, not in great heat and not on paddy in open flower, as it can scorch.
    - For soil drenching with copper oxychloride (Blitox), mix it as the label directs and pour enough round the base of affected and neighbouring plants to wet the root zone. Drenching checks damping off and collar rots in patches, but is not practical over a whole cereal field, and it kills Trichoderma.
    - To prepare Bordeaux mixture, dissolve copper sulphate in one plastic bucket and slake an equal weight of lime in another, at the strength on the label or local recommendation. Pour the copper slowly into the lime, stirring. If a clean knife blade turns reddish in it, add more lime. Strain and use the same day.
    - Bordeaux paste is copper sulphate and lime, dissolved separately and mixed with only enough water to make a paint. Brush it on pruning cuts, scraped cankers and the lower trunk of citrus, mango, coconut and rubber before and after the monsoon. Make it fresh in a plastic vessel and wear gloves.
  control:
    - Apply a copper product approved locally before infection, following its label, as it does not cure diseased leaves.
    - Copper can scorch young leaves and blossom, mainly in cool, damp weather.
  soil: Copper builds up in soil and harms earthworms, so use it sparingly.
  harvest: Keep to the waiting time on the copper label, and wash produce.
  toxicity: Copper sprays damage the eyes, are harmful if swallowed and are very poisonous to fish and sheep.
