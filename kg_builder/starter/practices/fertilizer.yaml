name: fertilizer
kind: input
category: fertilizer
aliases: [fertiliser, plant food, khad, urvarak, खाद, उर्वरक, fertilizante, abono, 肥料, ferlizer, fetlizer, fartlizer, fertlizer, fertilzer, fertiliger, fartilizer, furtilizer, mbolea, fetereza, fetiraiza, ajile]
facts:
  description:
    - A fertiliser is any material that supplies plant nutrients, chiefly nitrogen, phosphorus and potassium.
    - {text: "Basal fertiliser, such as Compound D, DAP or NPK, goes in at planting and mainly supplies phosphorus for roots. Top dressing, such as AN, CAN or urea, is nitrogen given a few weeks later for leaf and grain. Do not mix them and apply both at planting, as the nitrogen washes away.", conditions: [Africa]}
    - "Integrated nutrient management means feeding a crop from several sources by soil test: manure or green manure, biofertilisers and enough fertiliser to fill the gap. Put phosphorus and potash in at sowing, split the nitrogen, and add zinc or sulphur only where short."
  uses:
    - Fertiliser replaces nutrients that the soil lacks or that crops have removed.
    - Do not mix zinc sulphate with DAP or superphosphate, as they lock each other up; apply them separately. Urea can be mixed with DAP, potash or zinc sulphate just before spreading, but the mix turns damp if stored.
    - To turn a nutrient recommendation into fertiliser, multiply the nitrogen by 2.2 for urea, the phosphate by 6.25 for single superphosphate or 2.2 for DAP, and the potash by 1.7 for muriate of potash. Divide a per-hectare figure by 2.5 to get the amount per acre.
  fertilizer:
    - Choose a fertiliser and its rate by a soil test, apply it to moist soil away from stems, and water it in.
    - The three numbers on a fertiliser bag are its percentages of nitrogen, phosphate and potash.
    - Give phosphorus and most potassium at planting, and split nitrogen into two or three doses during growth.
    - Do not fertilise dormant or wilted plants, or just before heavy rain.
    - Useful home-made fertilisers are compost, worm castings, grass clippings, and comfrey or nettle leaves steeped in water for a few weeks and diluted until pale. Banana peel water, rice water, eggshells and coffee grounds supply very little directly and are better composted.
    - Fertiliser and compost are not interchangeable. Granular or liquid plant food supplies nutrients but no organic matter, while compost improves the soil and feeds only gently. Most gardens do best with compost yearly, and fertiliser for pots and hungry crops. Rooting or cloning solution is not a complete feed either.
    - Wait two to four weeks after transplanting before fertilising, and longer if the soil or potting mix was already fed. Do not feed a sick, dry or newly repotted plant in the hope of reviving it. Stop feeding shrubs and perennials in late summer.
    - To turn a fertiliser recommendation into product, multiply the nitrogen by 2.2 for urea, the P2O5 by 2.2 for DAP or 6.25 for single superphosphate, and the K2O by 1.7 for muriate of potash. Each 50 kg of DAP replaces 20 kg of urea. Divide a per-hectare figure by 2.5 for an acre.
    - For field crops, the basal dose at sowing is all the phosphorus, potash and zinc with a third to half of the nitrogen. The rest of the nitrogen is top-dressed in one or two splits on moist soil during fast growth. Pulses take everything at sowing.
    - "To check for fake fertiliser at home: urea dissolves fully and makes the water cold; DAP granules are hard, swell on a hot plate and smell of ammonia when rubbed with lime. These tests are only rough, so buy sealed bags from a licensed dealer and keep the bill."
    - Do not use lawn fertiliser on flowers or vegetables if it contains weedkiller. Plain lawn feed is mostly nitrogen, so it suits leafy crops in small amounts but gives leaves at the expense of flowers and fruit.
    - Banana peels and banana water are weak, unbalanced feeds, and draw gnats when put in pots. Compost the peels, and use tomato feed if plants need potassium.
    - Compost tea gives only a weak feed, and there is little good evidence that it prevents disease. Spreading the compost itself does more. Keep home brews, especially from manure, off leaves that you will eat.
    - To store fertiliser, keep the bags closed, on boards off the floor, in a dry room away from seed, feed and animals. Caked urea or DAP is still good once crushed.
    - In field crops, nitrogen (urea) makes leaves and tillers, phosphorus (DAP, superphosphate) makes roots and hastens maturity, and potash strengthens stems and fills grain. Urea alone, year after year, runs the soil down and lowers yields.
    - To side-dress a growing plant, scatter granular fertiliser in a ring 10–15 cm (4–6 in) from the stem, scratch it in and water. Brush any granules off the leaves, as they burn.
    - Spraying fertiliser on leaves is only a quick fix for a shortage of iron or other trace elements. Roots take up the main nutrients far better, so feed the soil.
    - Feed plants in the morning or evening, on soil that is already moist. Light rain helps to water granules in, but a downpour washes them away. More than the label rate gives soft growth, aphids and burnt roots, not bigger crops.
    - Some plants flower best with little or no fertiliser, including lavender, nasturtium, cosmos, yarrow, sedum, ornamental grasses and most wildflowers. Roses, dahlias, petunias, vegetables and anything in a pot need regular feeding.
    - Urine is a usable nitrogen feed for lawns, ornamentals and compost heaps if diluted with about ten times as much water. Undiluted, it scorches plants. Keep it off leaves and crops that are near harvest.
  symptoms:
    - Too much fertiliser scorches leaf edges and roots; water heavily to wash it out.
    - If you have used too much fertiliser, leaves get brown, crisp edges and the plant may wilt in moist soil. Scrape off any granules, flush the pot or bed with plenty of water several times, and do not feed for a month or more. Repot badly burnt plants in fresh mix.
  storage:
    - Store fertiliser sealed, dry and away from children and animals.
    - Dry fertiliser keeps for many years if it stays dry, and lumps can be broken up and used. Liquid feeds last several years if not frozen; shake them well. Use diluted feed within a day or two.
  varieties:
    - "For a beginner, one balanced all-purpose fertiliser is enough: granules worked into beds at planting, and a liquid for pots. Use a high-potash tomato feed for fruit and flowers. Good organic options are compost plus pelleted poultry manure, fish emulsion, or blood, fish and bone."
    - Acid-forming fertilisers, sold as ericaceous feed, azalea food or Miracid, are for azaleas, rhododendrons, camellias, gardenias, blueberries and blue hydrangeas. Such feeds supply iron and lower the pH slightly; use sulphur for a lasting change. Do not confuse them with muriatic acid, which kills plants.
    - Sources of calcium for plants are garden lime, which also raises pH, gypsum, which does not, bone meal and fast-acting calcium nitrate. Eggshells work only slowly, even when ground. Most soils have enough, and blossom end rot usually comes from uneven watering.
    - Slow-release granules feed for months and suit beds and busy gardeners; liquid feeds act in days, last a week or two and suit pots or hungry plants. Use one or the other at full rate, not both. Fertiliser spikes spread nutrients unevenly.
    - Plants take up the same nutrients from organic and synthetic fertilisers. Organic feeds are slower, less likely to burn and help soil life; synthetic ones such as Miracle-Gro are quick, cheap and safe on vegetables when used as directed.
    - Nitrogen, the first number on a fertiliser, drives leaf growth; phosphorus, the second, roots; and potassium, the third, flowers, fruit and hardiness. Most garden soils have enough phosphorus, so bloom boosters seldom help. Tomato feed suits most flowering plants.
  toxicity: Bone meal, blood meal and fish fertilisers attract dogs, foxes and raccoons, which dig for them, and eating a lot can make a dog ill. Work them into the soil, water them in and store the bags shut away.
