name: herbicide injury
kind: disease
category: disorder
aliases: [herbicide damage, herbicide drift, weedkiller damage, spray drift, herbicide carryover, bandar panja, monkey paw, 2 4-D injury]
hosts: [plants]
facts:
  description: Herbicide injury is damage from weedkiller that has drifted or come in with manure, compost or mulch.
  symptoms:
    - New leaves are twisted, cupped or narrow and strap-like, with no pests present.
    - Glyphosate turns the base of the youngest leaves bright yellow or white.
    - Several kinds of plant are hit at once, with tomatoes, beans and grapes the worst.
    - Hormone weedkillers bend leaf stalks downwards (epinasty), make veins run parallel and cause stems to split or sprout root bumps.
    - Drift from contact weedkillers leaves scattered dead spots on the side facing the spray.
    - Cupped, twisted or strap-like new leaves on trees, roses and shrubs near a lawn are usually caused by lawn weedkiller, through drift or root uptake. Redbud, grape and tomato are very sensitive. Water well and wait; most woody plants grow out of it by the next year.
  cause: Herbicide injury comes from spray drift, a dirty sprayer, or residues in soil, hay, manure or lawn clippings.
  prevention: Spray only in calm, cool weather, keep a separate sprayer for weedkiller and test new manure by sowing a few beans in it.
  treatment:
    - There is no antidote, but lightly hit plants often recover if watered and any tainted mulch is removed.
    - Produce from plants hit by herbicide cannot be assumed safe to eat.
    - Side effects of wheat herbicides are usually brief. Carfentrazone (Affinity) leaves white or brown specks, worse when mixed with clodinafop (Topik) or sprayed in frost or fog, and sulfosulfuron causes slight yellowing. New leaves come clean in two to three weeks. Irrigate lightly, give any urea that is due and do not spray again.
    - Bandar panja (monkey paw) in cotton, with narrow, finger-like leaves, is injury from 2,4-D drift or a contaminated sprayer. Cut off the deformed shoot tips, irrigate and give urea, and spray urea with zinc sulphate to push new growth. Lightly hit plants recover in three to four weeks. Never use a 2,4-D sprayer on cotton.
    - If a crop is scorched by an overdose of pesticide or a bad tank mix, spray it with plain water at once if the spray is fresh, then irrigate. Apply no more chemicals for a week or so. When new leaves show, give a light urea top dressing or 19:19:19 spray; there is no antidote.
    - Paddy that yellows or stalls after a weedicide usually recovers in 10–15 days. Drain the treated water to a safe place, let in fresh water and top-dress a little urea with zinc sulphate. Fill any gaps, and do not repeat the spray.
    - Soybean or pulses that yellow after an imazethapyr spray usually recover in 7–10 days. Do not spray again or add other chemicals. If growth stays slow, hoe and give a 19:19:19 leaf feed once the soil is moist.
    - If glyphosate or another non-selective weedkiller has been sprayed on a crop by mistake, wash it with plenty of water at once; after a few hours nothing helps. Wait 7–10 days, and resow if the growing points are dead.
    - Mustard, gram or vegetables hit by 2,4-D or metsulfuron drift from wheat show twisted stems or yellow tips. Irrigate, give a little nitrogen and wait two weeks; lightly hit plants branch again, but there is no antidote.
    - To help a crop recover from the effect of 2,4-D, such as narrow, twisted leaves in cotton, cut off the deformed shoots, irrigate and top-dress nitrogen. No antidote exists, but lightly hit plants regrow in three to four weeks. Keep a separate sprayer for herbicides.
relations:
  controlled_by: [watering]
