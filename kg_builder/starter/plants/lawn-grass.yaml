name: lawn grass
kind: plant
category: grass
aliases: [lawn, turf, grass, turfgrass, sod, césped, 草坪, lawn turf]
facts:
  description: Lawn grasses are low grasses that stand mowing and form a dense turf.
  family: Poaceae
  varieties:
    - Fescues, Kentucky bluegrass and ryegrass suit cool climates, while bermuda, zoysia and St Augustine grass suit hot ones.
    - To tell what type of grass you have, note when it is green. Grass that turns straw-coloured all winter and spreads by runners is a warm-season kind such as bermuda, zoysia or St Augustine. Grass that is greenest in spring and autumn is bluegrass, ryegrass or fescue.
    - For a low-maintenance lawn, sow fine fescue in cool or shady places, tall fescue where summers are hot, or buffalo grass in dry, sunny regions, with some white clover if you like. Mow high and feed once a year.
  planting_method:
    - To start a lawn, clear weeds, level and firm the soil, then sow or lay turf and keep it moist until rooted.
    - To repair a thin or bare lawn, rake the soil loose, overseed, cover lightly with compost and keep it moist.
    - To fix a neglected, patchy lawn, mow it, rake out moss and dead grass, aerate hard ground, overseed with a thin layer of compost, and keep it moist for three weeks. Early autumn is best for cool-season grass. Then feed, and mow high and often. Start again only if it is more than half weeds.
    - To repair bare or dead patches in a lawn, rake out the dead grass, loosen the top few centimetres, add a little topsoil, sow matching seed and tread it in. Water daily until it is up. Fix the cause first, whether shade, wear, drainage or grubs.
    - To level a lumpy lawn, fill shallow dips with 1–2 cm (½ in) of sandy topsoil at a time and let the grass grow through. For bigger bumps, peel back the turf, add or remove soil and relay it. Very rough ground is best dug, raked, firmed and reseeded.
    - Do not lay new turf on top of an old or dead lawn, as it roots badly and ends up uneven. Strip the old grass, loosen and level about 10 cm (4 in) of soil, lay the turf with staggered joints and water daily for two weeks.
    - To overseed a lawn, mow it short, rake hard or aerate so that seed can touch soil, spread the seed and cover it with a dusting of compost. Water lightly every day for three weeks. Seed simply thrown on top of grass mostly fails.
    - Seed is the cheapest way to a new lawn and gives more choice of grasses, but needs the right season and a few months without traffic. Sod costs several times more, can be laid whenever the ground is workable, and is usable in about a month.
    - For basic lawn care, mow weekly at 7–9 cm (3–3½ in) with a sharp blade, leave the clippings, water deeply only when it is dry, feed once or twice a year and overseed thin areas in early autumn. That prevents most weeds and disease.
    - After sowing grass seed, cover it with a thin layer of compost or clean straw, so that half the soil still shows. This keeps it moist and hides it from birds. The straw can be left to rot. Keep people and pets off until it has been mown two or three times.
    - Grass under a mature tree fails from shade and root competition. Do not add deep soil or till there. A wide ring of mulch or shade plants is better for the tree and easier for you.
  planting_time:
    - Sow cool-season lawn grass in early autumn or spring, and warm-season grass in late spring to early summer.
    - Do not sow grass seed at the same time as applying crabgrass preventer or weed-and-feed, as most of these stop grass seed too. Sow in early autumn and use preventer the next spring, or follow the waiting time on the label.
    - Early autumn is the best time to seed a cool-season lawn, as the soil is warm and weeds are few. Spring sowing works but needs watering all summer. Seed spread in early winter lies dormant and sprouts in spring.
  sowing_depth: 0.3–0.6 cm
  germination_time: 5–30 days depending on species
  optimal_ph: 6–7
  light:
    - Most lawn grasses need at least four to six hours of sun; fine fescues take the most shade.
    - To get a green lawn in shade, sow fine fescue or a shade mix, or St Augustine grass in warm regions, mow high, water and feed lightly, and thin the branches above. With under three or four hours of sun, grass will keep failing, so use ground cover or mulch.
  water:
    - Give a lawn about 25 mm of water a week in one or two early-morning soakings.
    - Water newly sown lawn lightly once or twice a day until it is up.
    - Water new sod enough to wet the soil beneath it every day for the first two weeks, then every two or three days, and weekly once it has rooted. Gaps and brown edges mean that it is drying out.
  soil:
    - Lawns need well-drained soil, and compacted ground benefits from core aeration.
    - To grow grass in sandy soil, work in 5 cm (2 in) of compost and choose a drought-tolerant kind, such as tall or fine fescue, or bermuda or bahia grass in warm regions. Feed and water little and often, and leave the clippings.
    - Scarify or dethatch a lawn when the spongy layer is over about 1.5 cm (½ in) thick, in early autumn or spring while the grass is growing. A wire-tine rake attachment lifts moss and loose debris; solid blades cut deeper, for thick thatch or before overseeding. Core aeration is for compacted soil.
    - Aerate a lawn if the soil is hard, puddles or gets heavy traffic. Use a machine that pulls out cores, on moist soil, in early autumn for cool-season grass or early summer for warm-season grass. Leave the plugs to crumble.
    - For a muddy, waterlogged lawn, keep off it while wet, core aerate and top-dress with compost, fill the low spots and divert downpipes. Where it stays wet or heavily used, lay a drain, a path or a bed instead.
    - The soil under a lawn never needs replacing because of mowing. Removing the clippings does slowly take nutrients away, so leave them to rot in, or feed once or twice a year. Aerate and top-dress with compost if the ground gets hard.
    - Do not put a weed membrane under a new or raised lawn, as it blocks roots, worms and drainage. Loosen the clay or gravel beneath, mix some topsoil into it, and lay at least 15 cm (6 in) of firmed topsoil before seeding or turfing.
  fertilizer:
    - Feed cool-season lawns mainly in autumn and warm-season lawns in summer, typically with 2.5–5 g of nitrogen per square metre each time; go by a soil test.
    - Feed a cool-season lawn in early autumn and again in mid autumn, with a light feed in late spring if it is pale. Do not feed in summer heat or on frozen ground. Use a spreader, water it in and sweep granules off paving.
    - A lawn typically gets 25–50 kg N per hectare (0.5–1 lb per 1,000 sq ft) at one feed, and two to four feeds a year; water it in.
  pruning:
    - Mow a lawn often enough to remove no more than a third of its height, keeping most cool-season grasses at 6–9 cm.
    - Leave grass clippings on the lawn, as they rot quickly, return nitrogen and do not cause thatch. Collect them only when they are long enough to clump. Mow fallen leaves into the grass too, and keep the blade sharp.
    - Mow a newly seeded lawn for the first time when it reaches 8–10 cm (3–4 in), and new sod once it resists a tug, usually after two or three weeks. Cut an overgrown lawn down in stages a few days apart.
    - For the last mowing of the year, cut at the usual height or slightly lower, and clear or shred the leaves. Keep off frozen grass. In spring, rake up matted patches and start mowing when it grows.
  weeds:
    - A thick, well-fed lawn that is not mown too short keeps out most weeds; dig out the rest or spot-treat with a locally approved product, following its label.
    - A weedkiller that is safe for grass is a selective lawn product with 2,4-D, MCPA, dicamba or triclopyr, which kills broad-leaved weeds only. Spot-treat in autumn or spring, following the label, and check that it lists your grass, as St Augustine and centipede are sensitive. Glyphosate and vinegar kill grass too.
    - Weeds coming up with new grass seed are normal, and most are annuals that mowing kills. Keep watering, start mowing at about 8 cm (3 in), and pull the large ones. Use no lawn weedkiller until the grass has been mown three or four times, following the label.
    - Clumps of coarse, taller or lighter grass in a lawn are usually a perennial weed grass, which ordinary lawn weedkillers do not touch. Dig them out, or spot-treat with glyphosate following the label, and reseed in early autumn. A triangular stem means nutsedge, which needs its own product.
    - Moss in a lawn shows shade, damp, compaction or close mowing. Rake it out, after an iron-based moss killer if you like, following the label, then aerate, overseed and mow higher. Moss returns unless the conditions change.
    - To control lawn weeds without chemicals, mow at 8–10 cm (3–4 in), feed in autumn, overseed thin areas and dig out rosette weeds by hand. Iron-based lawn weedkillers help on young broad-leaved weeds, following the label. Corn gluten meal is unreliable.
    - Weed-and-feed often disappoints because the granules must stick to damp, growing weeds, and it misses weed grasses and tough kinds such as violets and ground ivy. Feed separately, and spot-spray with a product that lists your weed, following the label.
    - To renew a lawn that is mostly weeds, kill or strip it in late summer, rake the soil, and sow good seed in early autumn; sow warm-season grass in late spring instead. If about half is still grass, treat the weeds and overseed.
    - Prickly rosettes in a lawn are usually thistles, and low, ferny mats with spiny burs are lawn burweed. Dig thistles out by the root. Treat burweed in winter, before the burs form, with a selective lawn weedkiller, following the label.
    - White clover in a lawn, with three leaflets and white flowers, is harmless, feeds bees and adds nitrogen. If you want it gone, feed the grass, mow high, and pull patches or spot-treat with a lawn weedkiller containing fluroxypyr, dicamba or triclopyr, following the label.
  pests:
    - Lawn pests include white grubs, chinch bugs, armyworms, leatherjackets and moles.
    - To check a lawn for grubs, lift a 30 cm (1 ft) square of turf; more than about ten justifies treatment. Water in beneficial nematodes in late summer, or use a preventive such as chlorantraniliprole in late spring, following the label. Then rake and reseed.
    - Small mounds of soil dotted over a lawn are worm casts if they are muddy coils, ants if fine and dry, and ground bees if each has a pencil-sized hole. All are harmless, so brush them flat when dry. Large heaps are moles or gophers.
    - Sunny patches of lawn that yellow and die in summer despite watering may have chinch bugs. Part the grass at the edge and look for tiny black-and-white insects. Reduce thatch, water well and spot-treat only if they are numerous, following the label.
    - For pest control in lawns, confirm the pest before treating. Lift turf to look for grubs, part it for chinch bugs, or drench a patch with soapy water to bring up webworms and armyworms. Healthy grass tolerates a few, and routine insecticide is unnecessary.
  diseases:
    - Lawns get brown patch, dollar spot, red thread, rust, snow mould and fairy rings.
    - For disease control in lawns, water only in the early morning, mow with a sharp blade, feed moderately and relieve thatch and shade. Most lawn fungi fade when the weather changes. Fungicides prevent but do not cure, so get a diagnosis first and follow the label.
  uses: Lawn grass is grown for lawns, play areas and sports turf, and to hold soil.
  temperature: Cool-season lawn grasses grow best at about 15–24 °C, and warm-season ones at about 27–35 °C.
  lifespan: Most lawn grasses are perennial.
  propagation: Propagate lawn grass from seed or turf, or from plugs or sprigs for creeping kinds.
  size: Most lawns are kept mown at about 3–10 cm, depending on the grass.
  toxicity: Lawn grass is not poisonous to dogs or cats, but keep pets off freshly treated turf, and never feed mower clippings to horses.
  symptoms:
    - Brown patches in a lawn have several causes. Turf that lifts like carpet has grubs; small spots with dark green rims are dog urine; spreading circles in humid weather are fungal; and patches that resist a screwdriver are dry or compacted. Check which before treating, then rake and reseed.
    - Grass that browns beside paving or a drive is usually dried by reflected heat and shallow, rubbly soil, or burnt by de-icing salt or dogs. Spike it, soak it deeply, remove buried rubble and reseed in autumn.
    - "Dead patches in a new lawn usually mean that the turf dried out or was not in contact with the soil. Lift a corner: if it is dry, firm it down and water more; if slimy, water less. Reseed whatever has not greened in three weeks."
    - A lawn that goes blue-grey and holds footprints needs water. In a long drought it turns straw brown and dormant, but greens again with rain. Grey, matted patches after snow are snow mould, and a grey dusting in shade is mildew; raking and drier weather cure both.
    - A lawn that is pale or yellowish all over needs nitrogen, or is too wet. Yellow new blades in fast spring growth suggest a lack of iron, and stripes mean uneven feeding. Distinct lime-green patches are usually a weed grass such as annual or rough bluegrass.
    - Dog urine burns lawns because it is rich in nitrogen. Drench the spot with water straight away, reseed dead patches and train dogs to use a mulched area. Tall fescue and ryegrass stand it best among cool-season grasses, but no turf is proof against large dogs.
    - Jelly-like blobs on a lawn or path after rain are usually Nostoc, a dark green bacterial growth, or slime mould; clear ones may be water-holding gel crystals. None harms the grass. Rake them up, and improve drainage and compaction.
    - Pink or red threads in bleached patches of lawn are red thread, and orange dust on your shoes is rust. Both strike underfed grass and clear up with a nitrogen feed and regular mowing. Fungicide is rarely needed.
    - Grass burnt by spilt fertiliser, fuel or a fire will not regrow if the crowns are dead. Flush fertiliser through with water, or dig out fuel-soaked soil and ash, then add fresh topsoil and reseed.
    - Grass seed that has not come up has usually dried out, is in soil below about 10 °C (50 °F), was buried or washed away, or met a weed preventer. Ryegrass takes 5–10 days, fescue 7–14 and bluegrass up to 30. Keep it moist, and resow after a month.
    - Rings or arcs of dark green grass or mushrooms in a lawn are fairy rings, from fungi rotting buried matter. Feed the lawn to mask them, and spike and soak any dry, dead band. Fungicides seldom work.
    - Roughly circular tan patches in a lawn in hot, humid weather are usually brown patch, and small, bleached spots with morning cobwebs are dollar spot. Water only in the early morning, mow high with a sharp blade, and avoid heavy summer nitrogen. The grass usually recovers in autumn.
    - A whitish or brown cast over a lawn a day after mowing means that a blunt blade has shredded the tips. Yellow or brown areas after a close cut are scalping. Sharpen the blade and raise the mower.
    - Seed heads in a lawn in late spring are normal, and stop after a few weeks. Keep mowing at the usual height. Letting grass go to seed does not thicken a lawn.
    - To tell dormant grass from dead, tug it and look at the base. Dormant grass holds firm and has pale, living crowns, and greens up within two weeks of rain or warmth. Dead grass pulls out easily and needs reseeding.
    - Green stripes or burnt lines after feeding a lawn come from uneven spreading. Water burnt areas heavily. Next time apply half the amount in each of two directions, and fill the spreader off the grass.
    - Grass yellowed by a pool, tent or tarpaulin recovers in two or three weeks if it was covered for only several days. After a few weeks it is usually dead, so rake, loosen the soil and reseed.
    - Orange dust on shoes and mower from a lawn is rust, a fungus of slow-growing grass in late summer. Rust is harmless to people and pets. Feed with nitrogen, water in the morning and mow regularly.
    - Small webs on a lawn on dewy mornings are usually made by harmless spiders. If there are straw-coloured spots beneath them, the threads are dollar spot fungus.
  ph: Lime a lawn only if a soil test shows a pH below about 6. Moss alone does not prove that the soil is acid. Spread pelleted lime in autumn or spring, at the rate that the test gives.
  seed_rate: 250–350 kg/ha for a new ryegrass or fescue lawn; far less for small-seeded Kentucky bluegrass or Bermuda grass
