name: bacterial blight of beans
kind: disease
category: bacterium
aliases: [bacterial blight, common blight, halo blight, bacterial leaf blight]
hosts: [{text: common bean, credit: Plant Stress Ontology}, runner bean, lima bean, cluster bean, cowpea, {text: soybean, credit: Plant Stress Ontology}, lablab]
facts:
  description: Bacterial blights are seed-borne diseases of bean leaves and pods in wet weather.
  symptoms:
    - Water-soaked leaf spots turn brown, with a lemon-yellow border or a wide, pale halo.
    - Pods get greasy spots with reddish edges.
    - Leaves look burnt and ragged.
    - The spots start small and angular on the underside of leaves, then merge into large dead patches.
    - Pod lesions ooze yellow or cream slime, seeds are shrivelled and stained, and stems may be girdled at a node.
  cause: Bacterial blights of beans are caused by Xanthomonas and Pseudomonas bacteria, spread by seed and rain splash.
  prevention: Sow certified seed, rotate for 2–3 years and keep out of the crop when it is wet.
  treatment: Remove infected plants, save no seed from them and slow the spread with a locally approved copper spray, following its label.
relations:
  caused_by: [Xanthomonas, Pseudomonas savastanoi]
  controlled_by: [seed treatment, crop rotation, resistant varieties, copper fungicide]
