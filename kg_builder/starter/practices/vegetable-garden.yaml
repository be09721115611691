name: vegetable garden
kind: practice
category: growing system
aliases: [veggie garden, veg patch, vegetable patch, kitchen garden, veggies, veggie patch, nutrition garden, homestead garden]
facts:
  description:
    - A vegetable garden is a bed or set of containers for growing food at home. It needs six or more hours of sun, well-drained soil with compost, and water close at hand.
    - {text: "Suitable plants for a kitchen garden in India are tomato, brinjal, chilli, okra, beans, radish and leafy greens in the beds, with gourds on the fence. Put drumstick, curry leaf, papaya, banana and lemon along the north side. About 200 square metres supplies a family of five.", conditions: [South Asia]}
  planting_method:
    - To start a first vegetable garden, pick the sunniest spot and begin small, about 1.2 by 2.4 m (4 by 8 ft). Clear weeds, add 5–8 cm of compost, and grow a few things that you like. Sow hardy crops first and tender ones after frost, then mulch and water deeply.
    - Start tomatoes, peppers, eggplants, onions, leeks and brassicas indoors. Sow carrots, radishes, parsnips, beans, peas and corn direct. Squash and cucumbers go either way but need only three weeks in pots.
    - The three sisters are maize, climbing beans and squash grown together, a Native American method. Sow the maize in a block first, add beans when it is 15 cm tall, and put squash round the edge. Dry maize and beans suit it best.
    - Planting by the moon has no reliable effect in trials. Soil temperature, moisture and frost dates matter far more, though a lunar calendar does no harm as a schedule.
    - Electroculture, or putting copper wire antennas in the soil, has no good evidence behind it. Playing music or talking to plants makes no practical difference either. Spend the effort on light, water and compost.
    - Volunteer tomatoes, squash and potatoes that come up by themselves can be kept if they are not in the way, but may not match the parent. Discard any bitter squash, and pull volunteer potatoes if you had blight.
    - For gardening with a bad back or from a wheelchair, use beds 60–80 cm high and no more than an arm's reach across, firm wide paths, long-handled tools, drip irrigation and thick mulch.
  varieties:
    - The easiest vegetables for beginners are leaf lettuce, radishes, chard, kale and peas in cool weather, and bush beans, zucchini and cherry tomatoes in warm weather. For small gaps use lettuce, radishes, spring onions or bush beans.
    - The vegetables least worth the trouble in a small garden are cauliflower, celery, Brussels sprouts, sweet corn, big melons and storage onions, being fussy, slow or cheap to buy. Herbs, salad leaves, tomatoes and beans repay the effort best.
    - Filling crops that give the most calories for their space are potatoes, sweet potatoes, winter squash, parsnips, dried beans and flour corn. All store for months.
    - Unusual crops rarely sold in shops include ground cherries, cucamelons, kohlrabi, salsify, sorrel, haskaps, alpine strawberries and pawpaws. Slower or harder ones that repay the effort are asparagus, artichokes, melons and figs.
    - Perennial root vegetables include Jerusalem artichoke, horseradish, skirret, Chinese artichoke, groundnut (Apios) and scorzonera, with oca and yacon in mild areas. Other perennial vegetables are asparagus, rhubarb, sorrel and walking onions.
    - The fastest vegetables are microgreens and pea shoots in two weeks, radishes and baby salad leaves in four, spinach and baby turnips in six, and bush beans and zucchini in about eight. They suit children too.
    - "Good plants to grow with children are quick or large-seeded ones: radishes, peas, beans, sunflowers, pumpkins, cherry tomatoes, strawberries and nasturtiums. Give each child a small patch or pot."
    - The crops that save most money in a small garden are herbs, salad leaves, tomatoes, courgettes, climbing beans and berries. Maincrop potatoes, onions and cabbages are cheap to buy and take much room.
  shade_tolerance: No vegetable loves deep shade, but lettuce, spinach, chard, kale, arugula, Asian greens and parsley crop with three or four hours of sun, and roots and peas with four or five. Tomatoes, peppers and squash need six or more. In very hot regions afternoon shade helps.
  temperature: Vegetables that crop through a very hot summer, such as in south Texas, are okra, southern peas, sweet potatoes, yardlong beans, Malabar spinach, amaranth, Armenian cucumber and hot peppers. Mulch thickly and water deeply in the morning.
  container:
    - Good vegetables for a balcony or patio are salad leaves, radishes, spring onions, herbs, bush beans, peppers and dwarf tomatoes. Use potting mix in pots with drainage, 20 cm deep for greens and 20 litres or more for fruiting crops. Water daily in heat and feed fortnightly.
    - Soil only 15 cm (6 in) deep will grow lettuce, spinach, radishes, spring onions, round carrots and most herbs, with frequent watering. A kiddie pool works if given drainage holes. Peppers and beans want 25–30 cm, and tomatoes, potatoes and long roots the deepest bed.
    - Vegetables for hanging pots and wall pockets include tumbling tomatoes, small chillies, leaf lettuce, spinach, dwarf peas, strawberries, thyme and parsley. Use the largest basket that you can, and check the water daily.
    - Very large pots of about 100 litres (25 gallons) are well worth keeping for vegetables. Each holds a big tomato, a zucchini, a melon, three peppers or five seed potatoes, and dries out far more slowly than small ones.
    - For vegetables in buckets, drill five to eight holes about 1 cm wide in the base, plus a few low on the sides if they stand on a flat surface. Wicking pots need the least watering; fabric bags drain best but dry fastest.
    - {text: "To make a sack garden, fill a large sack with soil and manure around a central column of stones. Plant sukuma wiki, covo or spinach in slits in the sides and on top, and water through the stones daily.", conditions: [Africa]}
  light: {text: "Many vegetables can be grown indoors all year under lights. Salad leaves, herbs and microgreens are easy with 14–16 hours of LED light; dwarf tomatoes and peppers need a much stronger lamp and hand pollination. Corn, squash and fruit trees needing winter chill are impractical.", conditions: [indoors]}
  symptoms:
    - "When a whole vegetable garden is stunted and yellow, the cause is usually shared: too little sun, cold or soggy soil, or a woody, unfed soil mix. Check drainage, give a nitrogen-rich liquid feed and wait two weeks. Replant only what shows no new growth."
    - Vegetable seedlings that will not stand upright are leggy from too little light, or have damping off if the stem is pinched at the soil. Give leggy ones a close grow light and a breeze. Resow collapsed ones in fresh mix; there is usually still time.
  pests:
    - Something munching vegetables at night is usually slugs (slime, ragged holes), earwigs, cutworms (felled seedlings) or caterpillars (droppings); birds nip off baby leaves and rabbits cut cleanly. Check by torchlight. Mesh stops most, and Bt and iron phosphate are low-risk on food crops, following the label.
    - Tiny mites or jumping specks in the soil or under pots of vegetables are usually soil mites and springtails, which eat decaying matter and need no control. Only mites on the leaves, with speckling and webs, are pests.
  soil:
    - Vegetables should not be planted straight into grass, which smothers them. Strip the turf, or cover it with cardboard and 10–15 cm (4–6 in) of compost and plant into that.
    - A vegetable bed can be mulched before planting; pull the mulch aside to sow or plant, and expect the soil to warm more slowly. Rake old wood mulch off rather than tilling it in, as buried wood ties up nitrogen.
    - Mushrooms in a vegetable bed or pot are harmless, feeding on wood and compost in damp soil. There is no need to change the soil, and the vegetables are safe to eat. Pick them off if children or pets are about, and never eat them.
    - Do not fill a vegetable bed with compost alone, which shrinks, dries oddly and can be too salty. Use about two-thirds topsoil to one-third compost, and add 3–5 cm of compost each year.
    - Lawn thatch is best composted before it goes on vegetables, since it rots slowly and carries live grass and weed seeds. Do not use it at all if the lawn has had weedkiller in the past year.
    - White or yellow goo or foam on a vegetable bed is usually a slime mould feeding on microbes in damp mulch. It is harmless to crops and dries up in days; rake it away if you wish.
  spacing:
    - Arrange vegetables with tall and trellised crops on the side away from the midday sun, medium ones in the middle and low ones in front. Keep the packet spacings, and put sprawling squash at the edge.
    - An overplanted vegetable bed gives less, not more. Allow about 60 cm for each tomato, 90 cm for squash, 40 cm for peppers and brassicas and 25–30 cm for strawberries and lettuce, and move the extras to pots while small.
  transplanting:
    - Plant most vegetable seedlings, including zucchini, chard and lettuce, at the depth that they grew in the pot, with the crown clear. Tomatoes can go much deeper, and leggy brassicas and peppers up to their seed leaves. Sow radishes and carrots direct.
    - Move vegetable seedlings into garden beds when they have two to four true leaves, usually at four to six weeks. Harden them off for a week, water, lift each with its soil by a leaf, firm it in on a dull evening and water again. Beets should be moved very young.
    - Vegetables raised in low tunnels or cold frames need only brief hardening off. Open the cover for longer each day over four to seven days so that they adjust to wind and full sun.
    - Harden off bean, cucumber, tomato and other vegetable seedlings over 7–10 days, starting with an hour or two in sheltered shade and adding sun daily. Water when the top few centimetres dry, and bring them in below 10 °C (50 °F).
  planting_time:
    - {text: "In Michigan and similar northern states, sow peas, spinach, lettuce, onions and potatoes in April, once the soil is workable. Plant tomatoes, peppers, beans and squash from mid-May to early June, after the last frost; an early warm spell is no guarantee.", conditions: [North America]}
    - {text: "In lowland California, plant tomatoes, peppers, beans and squash from March to May, and lettuce, peas, brassicas and roots from September to February.", conditions: [North America]}
    - Cool-season vegetables such as peas, spinach, lettuce, onions and brassicas go out two to six weeks before the last frost. Warm-season ones such as tomatoes, peppers, beans, squash and basil wait until one or two weeks after it.
    - "For an autumn vegetable garden, count back from the first frost: plant broccoli, cabbage and carrots 10–14 weeks before, beets, kale and turnips 8–10, and lettuce, spinach and radishes 4–8. Plant garlic around the first frost."
    - Vegetables that can still be sown in midsummer include bush beans, zucchini, cucumbers, carrots, beets, chard and kale. Check that the days to maturity plus two weeks fit before your first frost.
    - For a steady supply, sow short rows of lettuce, radishes, cilantro and bush beans every two or three weeks rather than all at once, and refill each gap as soon as a crop is cleared.
    - A growing zone tells you only how cold the winter gets, and so which perennials survive. For sowing vegetables, go by your average last and first frost dates instead.
    - {text: "In Zimbabwe, Zambia and Malawi, grow rape, cabbage, onion, carrot and peas in the cool, dry months from March to August. Plant tomato, butternut and green mealies from August, and okra, pumpkin and sweet potato with the rains. Covo grows all year.", conditions: [Southern Africa]}
  yield:
    - Growing most of one person's vegetables takes roughly 100–200 square metres, and a whole diet with staples several times that. Start with a tenth of it, concentrating on potatoes, beans, squash, greens and soft fruit.
    - For two people, a fair summer planting is four tomatoes, four peppers, two cucumbers, one or two zucchini, a 3 m row of beans, four each of kale and chard, and a few lettuces sown every two weeks.
  water:
    - No vegetable garden is truly set and forget, but drip irrigation on a timer and thick mulch cut the work to about an hour a week. Garlic, potatoes, winter squash, chard and rhubarb need the least attention.
    - Heavy rain seldom ruins a vegetable bed edged with loose bricks or boards, since water escapes below and through the gaps. Worry only if it stands for more than a day. Empty saucers, keep off wet soil and feed lightly afterwards.
    - Plain water from rinsing rice is fine for container vegetables, though it is hardly a fertiliser. Use it fresh and unsalted, and alternate with clean water so that starch does not bring mould and gnats.
  weeds:
    - Vegetables do need weeding, above all in their first four to six weeks, since even a low carpet of one weed takes water and nutrients. Keep 15–30 cm clear round each plant and use mulch as the ground cover.
    - No selective weedkiller is safe for broadleaf weeds among mixed vegetables and berries. Pull or hoe weeds such as sow thistle before they seed, and mulch thickly.
    - To tell vegetable seedlings from weeds, look for identical sprouts in the row or spot where you sowed. Sow a few spare seeds in a pot of clean mix for comparison, and wait for true leaves before pulling.
  propagation:
    - Kitchen scraps regrow only if they include a growing point. Green onions, leeks, celery and lettuce keep one at the base, and potatoes, ginger and garlic have buds. A carrot top gives only leaves, and most loose leaves or fruit slices have no bud to grow from.
    - Buy vegetable seed from established seed companies, ideally ones based in your climate, or from garden centres, seed libraries and swaps. Avoid unknown marketplace sellers. At a pinch, dried beans, coriander seed and seeds from ripe tomatoes and peppers will grow.
  toxicity:
    - To clean home-grown fruit and vegetables, rub them under cool running water just before use, scrub firm ones with a brush, and swish leafy greens in a bowl before rinsing. Do not use soap or bleach.
    - Vegetables watered from a lead pipe take up very little lead, but it slowly builds up in soil and can cling to leaves and roots. Run the tap first or use rainwater, water the soil only, wash the crop and have the water tested. Never drink from it.
    - Vegetables beside a busy road mainly collect dust on their surfaces. Grow them in pots of clean mix behind a screen, as far back as possible, favour fruiting crops over leafy ones and wash everything well.
    - Modern copper-treated timber is considered safe for framing vegetable beds. Avoid creosote sleepers and older CCA-treated wood, which contains arsenic. Untreated cedar, larch or oak lasts well, and concrete blocks are fine too.
  companions: "For a simple home rotation, move four groups on by one bed each year: potatoes and tomatoes, then peas and beans, then brassicas, then onions and roots. Fit squash, corn and salads in anywhere."
  fertilizer:
    - Without a soil test, give a vegetable bed 3–5 cm of compost and about 50–100 g of balanced granular fertiliser a square metre before planting. Feed hungry crops such as corn, brassicas and tomatoes again a month later.
    - Liquid kelp or seaweed is safe on vegetables and fruit, used as the label says. It is a mild tonic with little nitrogen, so hungry crops need a complete fertiliser too. Rinse produce before eating.
    - A mixed vegetable garden typically gets 100–150 kg N, 50–100 kg P2O5 and 100–150 kg K2O per hectare in a season (2–3 lb N per 1,000 sq ft); go by a soil test.
  frost_tolerance:
    - Kale, spinach, leeks, garlic and Brussels sprouts stand hard frost. Peas, lettuce, beets, carrots, chard and broccoli take light frost. Tomatoes, peppers, beans, squash, cucumbers and basil must be covered or brought in.
    - After a frost, leave damaged vegetables for several days before trimming, as plants with a green growing point often recover. Water if dry, hold off feeding, and replace those that are mushy to the base.
  storage: Kept cool, dark and dry, onion, parsnip and parsley seed lasts about one year; corn and peppers two; beans, peas and carrots three; and tomatoes, brassicas and squashes four or five.
