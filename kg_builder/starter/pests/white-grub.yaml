name: white grub
kind: pest
category: insect
aliases: [grub, lawn grub, grub worm, chafer grub, root grub, curl grub, june beetle, june bug, safed lat, सफेद लट, white lat, humni, safed gidar, white lut, safed lut, white grab]
hosts: [lawn grass, peanut, sugarcane, potato, maize, soybean, pearl millet, strawberry, ginger, cardamom, areca nut, kentucky bluegrass, st augustine grass, sweet potato, sorghum]
facts:
  description: White grubs are the root-eating larvae of chafers and other scarab beetles.
  symptoms:
    - Fat, white, C-shaped grubs with brown heads and six legs lie in the soil.
    - Lawn turns brown in patches and peels back like carpet, and animals dig it up.
    - Crops wilt in patches with their roots eaten off.
    - Potato tubers have broad, shallow, rounded cavities.
    - The adults are stout brown chafer beetles that fly at dusk and chew tree leaves.
  prevention: Plough to expose grubs, use only well-rotted manure and collect beetles from trees after the first rains.
  treatment:
    - A few grubs do no harm; treat large numbers while they are young with insect-killing nematodes or a locally approved insecticide, following its label.
    - For white grubs in ginger, potato or vegetables, use only rotted manure, plough to expose them and catch the beetles at lights after the first rains. Mix Metarhizium or insect-killing nematodes into moist soil, following the label.
    - For root grub in arecanut or coconut, fork the basins after the monsoon and collect the grubs, and catch beetles at dusk with the first rains. Apply neem cake and insect-killing nematodes, or drench with imidacloprid, following the label.
    - To control white grub in sugarcane, collect the beetles from neem and babul trees and light traps on the evenings after the first rains. Apply Metarhizium or beneficial nematodes with manure, or drench the rows with fipronil plus imidacloprid while the grubs are small, following the label. Rotating with flooded paddy clears them.
    - To control white grub in groundnut, plough in summer, trap the beetles after the first rains and treat the seed with clothianidin or imidacloprid. In the standing crop, drench the rows with imidacloprid about three weeks after the beetles fly, following the label. Big grubs are very hard to kill.
    - To control white grub in soybean, maize and bajra, plough in summer, use only rotted manure and trap the beetles with lights after the first rains. Treat the seed with imidacloprid or clothianidin and apply Metarhizium to moist soil, following the label.
  life_cycle:
    - Beetles lay eggs in the soil in summer or with the first rains.
    - The eggs hatch into grubs, which feed on roots for months.
    - The grubs move deeper into the soil to rest through the cold or dry season.
    - The grubs pupate in the soil.
    - Beetles emerge from the pupae, and the cycle takes 1–3 years.
  cause: White grubs hatch from eggs that chafer beetles lay in moist soil or turf, in summer or after the first monsoon rains.
  control: A few fat, white, C-shaped grubs in a garden bed or newly dug turf are normal and seldom harm plants. Pick them out as you dig and leave them for birds. Large ones in compost or rotten wood eat only dead matter. If roots are being eaten, water in beneficial nematodes in late summer.
relations:
  controlled_by: [tillage, integrated pest management]
