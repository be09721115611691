name: cocoa
kind: crop
category: plantation
scientific_name: Theobroma cacao
aliases: [cacao, cocoa tree, कोको, 可可, koko]
facts:
  description:
    - Cocoa is a small rainforest tree that bears its pods on the trunk and main branches.
    - Cacao usually means the tree, its pods and the raw beans, and cocoa the roasted product, though both come from the same plant. A pod holds 20–50 beans, and about 400 beans make a pound of chocolate.
  family: Malvaceae
  plant_spacing: 270–300 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–38 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–5 years
  crop_yield: 0.4–2 t/ha of dry beans
  height: 4–8 m
  longevity: 25–40 years in production
  origin:
    - Cocoa comes from the upper Amazon.
    - Most of the world's cocoa crop is grown in West Africa, above all Côte d'Ivoire and Ghana.
    - Ecuador is the largest cocoa producer in the Americas and Indonesia the largest in Asia. Andhra Pradesh and Kerala lead in India, and Hawaii is the only US state with a commercial crop.
  uses:
    - Cocoa beans are made into chocolate, cocoa powder and cocoa butter.
    - Chocolate is made from cocoa beans, the seeds in pods that grow straight from the trunk of the cacao tree. The 30–40 beans in each pod are fermented, dried, roasted and ground to a paste, then mixed with sugar and cocoa butter.
    - Cocoa beans are about half fat, called cocoa butter, and contain the stimulant theobromine, which is poisonous to dogs. Dark chocolate has the most cocoa solids, while white chocolate has only the butter.
  varieties:
    - The main cocoa types are Forastero, Criollo and Trinitario.
    - {text: "Cocoa has three types: hardy Forastero, which is the one mostly grown in India, fine-flavoured Criollo, and their cross Trinitario. Improved Indian varieties include Kerala's CCRP series and the Vittal hybrids VTLCH 1 to 4. Plant several together for pollination.", conditions: [South Asia]}
  planting_method:
    - Sow cocoa seed fresh from the pod and plant out under shade at four to six months, in the rains.
    - To grow cocoa, plant five- to six-month-old hybrid seedlings about 3 m apart under coconut or arecanut at the start of the rains. Mulch, irrigate weekly in summer and prune to one tier of branches. Pods come from the third year.
    - {text: "To grow cocoa in West Africa, plant hybrid seedlings five or six months old, 3 × 3 m apart, early in the main rains. Establish plantain first for temporary shade, and keep about 15–18 tall shade trees a hectare. Hybrids begin to bear in about three years.", conditions: [West Africa]}
  light: Cocoa needs about half shade when young and grows well under coconut or areca.
  water: Cocoa needs moist soil all year, so irrigate weekly in a dry season.
  optimal_rainfall: {text: 1200–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 900–7600 mm, credit: FAO EcoCrop}
  frost_tolerance: Cocoa is killed by frost and harmed below 10 °C.
  fertilizer:
    - A bearing cocoa tree typically gets 100 g N, 40 g P2O5 and 140 g K2O a year; go by a soil test.
    - A bearing cocoa tree needs about 100 g N, 40 g P2O5 and 140 g K2O a year with 10 kg of compost, split before and after the monsoon. Apply it shallowly, as the feeding roots lie near the surface.
    - {text: "Give mature cocoa about 300–400 kg a hectare of a cocoa fertiliser rich in phosphorus and potash, spread under the trees at the start of the rains. Weed and prune first, or it will not pay. Composted pod husks return potash.", conditions: [West Africa]}
  pruning:
    - Remove upright suckers from cocoa and thin its canopy every year.
    - Prune cocoa to a single stem with one fan of three to five branches at 1–1.5 m. Remove upright suckers (chupons) regularly, and thin crowded branches after the main harvest.
    - {text: "Prune cocoa before the main rains, keeping it 3–4 m tall with an open canopy. Remove chupons, mistletoe and dead or diseased wood through the year; the extra air reduces black pod.", conditions: [West Africa]}
  harvest:
    - Cut cocoa pods when they change colour, ferment the beans for five to seven days and dry them.
    - Cut ripe cocoa pods without injuring the flower cushion. Ferment the beans in a covered heap or box for about six days, turning them twice, then dry them to about 7% moisture.
    - {text: "Cut ripe cocoa pods every two to three weeks without wounding the flower cushions. Ferment the beans in a heap under banana leaves for about six days, turning twice. Dry them on raised mats, away from smoke, until they crackle.", conditions: [West Africa]}
    - Cocoa pods take five to six months to ripen after flowering. There are two harvests a year, a main crop and a smaller mid crop, and all the pods are cut by hand.
  pests:
    - The main pests of cocoa are mirid bugs, pod borer, mealybugs and rodents.
    - For rats and squirrels in cocoa, harvest as soon as pods colour, trap regularly and keep the ground clear. For mealybugs on pods and shoots, control ants and spray neem oil, following the label.
    - {text: "Capsids (mirids) make dark, sunken spots on cocoa pods and shoots and cause dieback. Keep the canopy unbroken and remove chupons. Spray a product approved for cocoa, such as bifenthrin or thiamethoxam, when they build up from about August, following the label.", conditions: [West Africa]}
  diseases:
    - The main diseases of cocoa are black pod, witches' broom, frosty pod and swollen shoot.
    - For black pod rot in cocoa, remove blackened pods weekly, thin the canopy and drain the plot. Spray Bordeaux mixture at the start of the monsoon and in a break in the rains, following the label.
    - For stem canker in cocoa, cut away the discoloured bark and apply Bordeaux paste. For vascular streak dieback, prune 30 cm below the last brown streak in the wood and plant resistant hybrids.
  toxicity: Cocoa beans, chocolate and cocoa shell mulch are poisonous to dogs, cats and horses.
  pollination: Cocoa is pollinated by tiny midges.
  planting_time: Plant cocoa at the start of the rainy season.
  soil: Cocoa grows best in deep, well-drained loam rich in organic matter.
  propagation:
    - Propagate cocoa from fresh hybrid seed, or by budding or grafting.
    - {text: "To raise cocoa seedlings, sow fresh beans from hybrid seed-garden pods within a few days of picking, one to a polybag of topsoil. Keep them under palm-frond shade, water every other day and plant out at five or six months.", conditions: [West Africa]}
  storage: Ferment cocoa beans, dry them to about 7% moisture and store them in jute sacks away from smoke and damp.
  companions: Cocoa is grown in the shade of banana, coconut, areca or Gliricidia.
  weeds: Weed cocoa three or four times a year until the canopy closes.
  symptoms: Young cocoa pods that yellow and shrivel (cherelle wilt) are mostly the tree shedding what it cannot carry. Regular manure, summer irrigation and moderate shade reduce the loss.
  yield:
    - Cocoa under coconut or arecanut gives about 50–70 pods, or 1–2 kg of dry beans, a tree each year from the fifth year. Pods ripen five to six months after flowering.
    - A cocoa tree gives about 20–30 pods a year, each with 30–50 beans. About 400 beans are needed to make a pound (450 g) of chocolate.
  drought_tolerance: Cocoa is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Cocoa tolerates shade, and is often grown under taller trees.
  temperature: "Cocoa (cacao) trees need a hot, humid rainforest climate within about 20 degrees of the equator: 21–32 °C, 1,500–2,500 mm of rain, no long dry season, and shade and shelter from taller trees."
  reproduction: Cacao pods neither open nor fall by themselves. In the wild, monkeys and rodents break them for the sweet pulp and disperse the bitter seeds.
