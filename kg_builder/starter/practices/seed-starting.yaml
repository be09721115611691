name: seed starting
kind: practice
category: planting
aliases: [starting seeds, seed sowing, seed germination, seed tray, nursery raising]
facts:
  description: Seed starting is raising seedlings in trays or a nursery bed to plant out later.
  uses: Starting seeds under cover gives an earlier crop and protects seedlings from weather and pests.
  planting_method:
    - Sow seeds in damp, fresh seed mix at a depth of about twice their width, cover the tray and keep it warm until they sprout.
    - Seeds fail to come up when they are old, sown too deep, too cold, or too wet or dry.
    - Move seedlings to larger pots at 1–2 pairs of true leaves, holding them by a leaf.
    - To grow plants from seed for the first time, fill pots that have drainage holes with damp seed mix, sow two seeds in each and keep them covered at about 21 °C (70 °F). Once they sprout, uncover them, give 14–16 hours of strong light, water from below and thin to one. Harden them off before planting out.
    - Take the humidity dome, lid or cling film off seed trays as soon as the first seedlings come up, and move them straight into bright light. Left on, a cover causes mould, damping off and stretching, and in sunshine it can cook the seedlings.
    - Cover most seeds with soil to about twice their own thickness, and push any that work their way to the surface back in. Dust-fine seeds and those that need light, such as petunia, begonia, snapdragon and poppy, are only pressed onto damp mix and left uncovered.
    - Seeds planted too deep often still come up, only later, though tiny ones buried more than about 1 cm (½ in) may run out of food. Do not dig for them. Keep the soil moist, wait a week past the time on the packet, then resow shallowly.
    - If seeds are not germinating, first check the usual time on the packet, as peppers, parsley and many perennials take three weeks or more. The common causes are cold soil, mix that dried out once or stayed sodden, deep sowing and old seed. Test ten on damp paper towel, and resow somewhere warmer.
    - To germinate seeds in a paper towel, fold them in damp paper inside a bag, keep it warm and check daily. Plant each one, root down, as soon as the root shows. The method suits testing old or slow seed; fresh seed does as well sown straight in mix, with no risk of broken roots.
    - "Seeds that sprout in only two or three days are fine: warmth speeds germination, and marigolds, zinnias, brassicas and lettuce are naturally quick. Take them off the heat, remove the cover and give strong light at once so that they do not stretch."
    - Once the soil is warm, most seeds can be sown directly outdoors, which saves hardening off and gives sturdy plants. Direct sow carrots, radishes, beans, peas, maize and poppies. Starting indoors is still worthwhile for slow crops such as tomatoes and peppers, for tiny seeds and where slugs are bad.
    - Soak large, hard seeds such as peas, nasturtium, okra and morning glory in water for 8–24 hours to speed germination, nicking or sanding very hard coats first. Longer soaking can drown them. Small seeds need no soaking, and any that have already sprouted should be planted at once.
    - You can start seeds in a basement or garage if you hang a grow light just above them and keep the air at about 16–21 °C (60–70 °F). A shelf, an LED shop light on a timer, a heat mat for germination and a small fan make a complete seed starting station.
    - Whole spice seeds from the grocery store, such as coriander, fennel, mustard, fenugreek and dill, often grow, as do dried beans and lentils. Old, roasted, split or irradiated ones will not. Test a few on damp paper towel for two weeks before sowing.
    - Seeds that have been roasted, boiled or canned are dead and will not grow. Seeds from sun-dried fruit or a food dehydrator may sprout if they stayed below about 40 °C (105 °F); hotter drying kills more of them. Rinse some and test them on damp paper towel.
    - Many perennial, wildflower and tree seeds need cold stratification before they sprout. Keep them in barely damp sand or paper towel in a bag in the fridge for 4–12 weeks, or sow outdoors in autumn. Dry chilling does not count; if they dried out or moulded, rinse, remoisten and carry on.
    - For winter sowing, sow hardy flowers and greens in a clear milk jug with drainage holes and the cap off, and leave it outside from midwinter. The seeds sprout when the weather suits them and need no hardening off. Water as it warms, and open the jug on mild days.
    - A seed has germinated when its coat splits and a white root tip appears; the shoot follows some days later. Fine, even white fuzz on that root is root hairs. Seeds that turn soft, brown, spotted or smelly are rotting, so discard them and keep the rest less wet.
    - Sow two or three seeds in each cell or pot, or just one if the seed is large, fresh or expensive. When they have true leaves, snip off all but the strongest. Sow about a fifth more pots than you need, to allow for losses.
    - When only some seeds in a tray have sprouted, take off the cover and put the tray under light anyway, as the seedlings cannot wait. Keep the empty cells moist, and the rest usually follow within a week or two. Sow fast and slow kinds in separate trays next time.
    - A sprouted seed that has stuck to the paper towel should not be pulled free. Tear off the scrap of paper and plant it too, with the root pointing down and the seed just under the surface. Keep the mix moist and the pot out of hot sun for a few days.
    - A seedling that comes up with its root in the air or lying on the surface was sown too shallow, or in packed mix. Make a small hole, tuck the root in gently and cover it. A bent loop pushing out of the soil is the normal way that stems emerge.
    - To sow tiny seeds evenly, mix them with a little dry sand and sprinkle the mixture, or lift them singly on a damp toothpick. Press them onto the surface and water from below. Pelleted seed and seed tape are easier still, but must be kept well moistened.
    - To sow seeds directly in the garden, rake the soil fine, draw a shallow furrow, water it and sow thinly. Cover, firm lightly and label the row. Keep the surface damp until they are up; a covering of fleece stops crusting and keeps off birds and cats.
    - The float test is unreliable for most seeds, as many good ones float. A better germination test is to roll ten seeds in damp paper towel and keep them warm for one or two weeks. Seven or more sprouting is good; with fewer, sow more thickly.
    - Seeds from supermarket tomatoes, peppers, melons and squash usually grow, but most are hybrids, so the crop may differ from the parent. The fruit must be fully ripe. Apple, citrus and avocado pips make trees that take many years to bear and seldom match.
    - Seeds that go mouldy in a paper towel or bag are too wet or were already dead. Discard soft ones, rinse the firm ones and move them to fresh paper that is damp but not dripping. Wash all fruit pulp off seeds first, and air the bag daily.
    - Heavy rain just after sowing seldom ruins seeds, though it can wash small ones into clumps or crust the soil. Keep the surface damp so that they can push through, wait the usual germination time, then thin the clumps and resow gaps.
    - Wash used seed trays and pots in hot, soapy water before reusing them, and disinfect them if you have had damping off. Always sow into fresh, bagged mix, not garden soil or last year's compost, which can carry disease and weed seeds.
    - Succession sowing means sowing a short row every two or three weeks, so that you get a steady supply instead of a glut. Use it for lettuce, radishes, rocket, coriander, bush beans, carrots and single-stem sunflowers.
    - Buying young plants is easier than sowing for slow crops and when you need only a few, such as tomatoes, peppers, woody herbs and petunias. Seed is far cheaper, and better for beans, peas, root crops, salads, squash, sunflowers and zinnias.
    - To use peat or coir pellets, soak them in warm water until they swell, pour off the excess and sow one or two seeds in each. Keep them damp, not standing in water. When roots show through the net, remove it and pot them on.
    - Seed balls and plantable seed paper need contact with bare, moist soil in sun. Press balls halfway in, or cover the paper with a few millimetres of soil, in spring or autumn, and keep them damp. Thrown into grass, they rarely grow.
    - To grow a tree from seed, collect it ripe in autumn and sow it at once in a deep pot outdoors, under mesh against mice. Most temperate tree seeds need a cold, moist winter and sprout in spring, some only in the second year. Elm, willow and poplar seed must be fresh.
    - Cold-stratified seeds that sprout in the fridge should be potted at once and grown on somewhere cool and bright. Check the bag weekly. If you run out of time for chilling, sow anyway and leave the pot outside; many come up the following spring.
    - If a seed tray has dried out before sprouting, rewet it from below and wait. Seeds that had not begun to swell are unharmed, but those that had started a root are dead, so resow if nothing shows in the usual time.
    - Seeds can be started in ordinary potting mix if you sieve or pick out the big pieces. Fine seed starting mix matters mainly for tiny seeds. Moisten either before filling the pots, and firm it only lightly.
    - Large seeds can be planted any way up, as the root always turns downwards. Laying flat seeds such as squash on their side or edge works well.
    - Cold stratification is needed only by seeds with winter dormancy, such as milkweed, apple, most hardy trees and many native perennials; without it few come up. Vegetables and most annuals need none. Keep the seed in damp sand in a fridge for 4–12 weeks, or sow outdoors in autumn.
    - Seeds differ in what they need to germinate. Lettuce, petunia and snapdragon need light, so leave them uncovered. Peppers, tomatoes and melons want 24–29 °C (75–85 °F), spinach and peas cool soil, hard-coated seeds nicking, and many perennials a cold spell.
    - Air pruning is letting root tips reach open air, where they dry and branch instead of circling. Use open-bottomed cells, soil blocks or fabric pots raised on mesh. If you want roots to grow out through the bottom instead, stand the tray on damp compost or capillary matting.
  planting_time:
    - Start tomatoes indoors 6–8 weeks before planting out, peppers 8–10 weeks, and cucumbers and squash 3–4 weeks.
    - To know when to start seeds, find your average last frost date and count back the weeks given on the packet. Sow onions, peppers and petunias 8–10 weeks before it, tomatoes 6, brassicas and marigolds 4–6, and squash and sunflowers 2–3. Keep the dates and varieties in a notebook or spreadsheet.
    - Mid to late spring is not too late to sow seeds. Beans, squash, cucumbers, sunflowers, zinnias, cosmos and marigolds can be sown until early summer. Check that the days to maturity on the packet fit before your first autumn frost, and buy plants of slow crops such as peppers.
    - If you started seeds too early and it is still too cold to plant out, move the seedlings into bigger pots, give strong light, keep them cool at about 15 °C (60 °F) and feed lightly. Pinch off flowers and put them outside on mild days. Overgrown squash, cucumbers and beans are better resown.
    - Seeds sown outdoors too early usually just wait for warmth. Hardy ones such as peas, spinach and lettuce will be fine, but beans, maize and squash can rot in cold, wet soil. Cover any seedlings on frosty nights, and resow gaps if nothing shows after three weeks.
    - Sow hardy annual flowers such as calendula, cornflower, larkspur, poppy and sweet pea in early spring, or in autumn where winters are mild. Sow tender ones such as zinnia, marigold, cosmos and sunflower after the last frost. In zones 9–10, sow the hardy group in autumn and the tender group from late winter.
    - The days to maturity on a seed packet count from sowing for crops that are sown directly, and from planting out for those usually transplanted, such as tomatoes and peppers. Treat the figure as a guide, and add two weeks for cool or autumn weather.
  temperature:
    - Most seeds sprout best at 18–27 °C.
    - The best soil temperature for germinating seeds is 21–27 °C (70–80 °F) for tomatoes, peppers, squash and most summer flowers, and 13–21 °C (55–70 °F) for lettuce, spinach and peas. Above about 32 °C (90 °F) many fail. After sprouting, grow seedlings on a few degrees cooler.
    - A heat mat speeds the germination of peppers, aubergines and tomatoes but is not essential; any spot at 21–27 °C (70–80 °F), such as an airing cupboard or a shelf near a radiator, will do. Take trays off the heat once most seeds are up, or the seedlings grow leggy.
  light:
    - Uncover seedlings as soon as they emerge and give them 14–16 hours of bright light, or they grow leggy.
    - Most seeds sprout equally well in light or dark, so trays can wait in a warm cupboard if you check them daily. Lettuce, petunia, begonia, snapdragon and many tiny seeds need light and should not be buried. All need bright light as soon as they emerge.
  water:
    - Keep seed trays moist but not soggy, watering from below.
    - Seeds need steady moisture, not heavy watering. Wet the mix before sowing, then mist or water from below whenever the surface starts to dry, so that it feels like a wrung-out sponge. Outdoor seed beds may need a light sprinkle every day until the seedlings are up.
  fertilizer:
    - Start feeding seedlings with a weak liquid fertiliser once they have true leaves.
    - Seedlings in soil blocks made with compost seldom need fertiliser for the first three or four weeks. If they turn pale, or the mix has no compost, add quarter-strength liquid feed to the tray once a week and let the blocks soak it up from below.
  container:
    - Plastic cups, yoghurt pots, cans and takeaway tubs all make good seed starting pots if you wash them and make drainage holes. Opaque ones are better than clear, which grow algae. Ice cube trays and egg boxes hold so little mix that they dry fast, and seedlings must be moved on early.
    - Seedlings started in eggshells or egg cartons run out of room quickly, so transplant them as soon as the first true leaves show. Crack or peel away the shell, as roots cannot break through it and it takes years to rot.
    - Peat pots, pellets and cardboard tubes dry out fast, go mouldy easily and often rot too slowly in the ground. Pot seedlings on when roots show through the sides. At planting, cut off the mesh of a pellet or plug and tear away the rim and base of a peat pot.
    - For most seedlings, cells 4–5 cm (1½–2 in) wide are enough for about a month. Start squash, cucumbers, sunflowers and beans in 8–10 cm (3–4 in) pots, and sweet peas in deep ones. Very large pots stay too wet for small seedlings.
  soil:
    - Make soil blocks from a wet, fibrous mix of peat or coir, sieved compost and a little perlite or sand. Garden clay does not work, as it dries into a brick that roots and water cannot enter.
    - For a home-made seed starting mix, blend two parts coir or peat with one part perlite and one part vermiculite or finely sieved compost. Moisten it to the feel of a wrung-out sponge. Leave out garden soil, and begin weak feeding once true leaves appear.
  germination_time: 3–7 days for radishes, brassicas, lettuce, marigolds and zinnias; 5–10 for tomatoes, beans and squash; 7–21 for peppers and carrots; and 14–28 for parsley, lavender and many perennials
  pests: Seeds that vanish from the ground, leaving small holes, have been taken by mice, squirrels or birds, which favour peas, beans, maize and sunflowers. Cover the row with fine mesh until the plants are up, or start them in pots.
  symptoms:
    - White fuzz on a stone or large seed being sprouted in a damp towel or bag, such as mango or avocado, is surface mould. If the seed is firm, rinse it, peel off the loose coat and plant it in fresh, barely moist mix. Discard it if it is soft, black or smelly.
    - Problems in seed germination come from old seed, sowing too deep, soil that is dry, waterlogged or crusted, the wrong temperature, or fertiliser touching the seed. Test 100 seeds in a damp cloth for a week. If fewer than 70 sprout, change the seed; otherwise correct the seedbed and resow.
