name: nitrogen deficiency
kind: disease
category: deficiency
aliases: [lack of nitrogen, low nitrogen, N deficiency, nutrient deficiency, deficiency of nitrogen]
hosts: [plants]
facts:
  description: Nitrogen deficiency is the most common nutrient shortage and leaves plants pale and slow.
  symptoms:
    - Older, lower leaves turn evenly pale green and then yellow, veins included.
    - Plants are small and spindly, with thin stems and few tillers or side shoots.
    - On maize and other cereals the yellowing runs back from the leaf tip in a V.
    - The yellowing (chlorosis) moves up the plant, old leaves drop early, and tomato veins and stems may turn purple.
    - A whole field or lawn looks light yellow-green and grows slowly, often after heavy rain, with no spots.
  cause: Nitrogen runs short in poor, sandy or waterlogged soil, after heavy rain, in old potting mix or where fresh straw or sawdust is dug in.
  prevention: Add compost or manure, grow legumes in the rotation and give nitrogen in split doses.
  treatment: Top-dress moist soil with urea or give a nitrogen-rich liquid feed; growth greens up in 1–2 weeks.
  fertilizer:
    - To correct nitrogen deficiency in wheat, where the older leaves yellow from the tip and tillers are few, top-dress 25–45 kg urea per acre with an irrigation. If the soil is too wet or the crop is past jointing, spray 2–3% urea. The crop greens up in about a week.
    - Nitrogen deficiency in paddy shows as evenly pale, yellowish older leaves and few tillers across the field. Drain off deep water and top-dress 25–35 kg urea per acre; colour returns within a week.
relations:
  controlled_by: [urea, compost, manure, fish emulsion, green manure, soil testing]
