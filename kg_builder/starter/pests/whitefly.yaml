name: whitefly
kind: pest
category: insect
aliases: [white fly, silverleaf whitefly, bemisia, safed makhi, safed makkhi, sucking pest, सफेद मक्खी, mosca blanca, 粉虱, white mosquito, chitti makhi, chitta machhar, safed machhar, white tela, vellai ee, wite fly]
hosts: [tomato, cotton, pepper, eggplant, okra, cucurbit, mung bean, black gram, soybean, cassava, cabbage, kale, sugarcane, coconut, citrus, hibiscus, poinsettia, gardenia, basil, cluster bean, geranium, gerbera, lantana, mint, mulberry, papaya, stevia, tobacco, tulsi, begonia, petunia, zinnia, chrysanthemum, sage, jasmine, guava, pomegranate, sweet potato, tomatillo, ground cherry, sunflower, plumeria, potato, cowpea, castor, azalea, avocado, bean, broccoli, brussels sprout, collard, fuchsia, weeping fig, mandevilla, banana]
facts:
  description: Whiteflies are tiny, white-winged sap suckers that spread leaf curl and yellow mosaic viruses.
  symptoms:
    - Clouds of tiny white flies rise when the plant is shaken.
    - Flat, pale, scale-like young stick to the underside of leaves.
    - Leaves turn yellow and sticky, with black sooty mould.
    - Adults are 1–2 mm long, with yellowish bodies and powdery white wings, and lay tiny eggs under young leaves, often in arcs.
    - The oval nymphs excrete honeydew, and heavy feeding causes uneven ripening in tomato and silvering of squash leaves.
  prevention: Start with clean seedlings raised under net, clear weeds and avoid broad-spectrum sprays that kill natural enemies.
  treatment:
    - Hang yellow sticky traps, remove the worst leaves and spray the undersides with a locally approved soap, oil or neem product, following its label.
    - To control whitefly in okra, hang yellow sticky traps, clear weeds and pull out yellow-veined plants. Spray neem oil under the leaves, then alternate acetamiprid, pyriproxyfen or spiromesifen if needed, following the label. Avoid pyrethroids, which make it worse.
    - For whitefly in tomato, chilli or brinjal, raise seedlings under insect net, sow a maize border and hang yellow sticky traps. Spray neem oil under the leaves, and rotate spiromesifen, pyriproxyfen or cyantraniliprole if it builds up, following the label.
    - To control whitefly in gerbera, remove old lower leaves, net the polyhouse vents and hang yellow sticky traps just above the plants. Spray leaf undersides with neem oil or Lecanicillium, and rotate spiromesifen, diafenthiuron and acetamiprid if needed, following the label.
    - For spiralling whitefly on coconut, guava or banana, jet water under the leaves, tie yellow sticky sheets to the trunks and spray neem oil, following the label. Avoid chemical insecticides, since Encarsia wasps and lacewings usually bring it under control.
    - To control whitefly in cotton, clear weeds, avoid excess urea, set yellow sticky traps and spray neem early. At six adults a leaf, spray afidopyropen, flonicamid, diafenthiuron or dinotefuran for adults, and pyriproxyfen or spiromesifen for nymphs, following the label. Wet the leaf undersides and avoid pyrethroids.
    - To control whitefly in sugarcane, drain waterlogged fields, give the nitrogen that is due and strip off leaves crusted with the dark nymphs. Spray imidacloprid on the undersides if the crop is still yellowing, following the label.
    - To control whitefly in soybean, moong and urad, treat the seed with thiamethoxam, set yellow sticky traps and clear weeds. Spray neem, then thiamethoxam or acetamiprid if numbers rise, following the label. Early control matters because it spreads yellow mosaic.
  life_cycle:
    - Females lay eggs under leaves.
    - The eggs hatch into crawlers in 5–10 days.
    - The crawlers settle on the leaf and become flat, feeding nymphs.
    - Adults emerge about 3–4 weeks after egg laying in warm weather.
  cause: Whiteflies arrive on new plants or from nearby crops, and multiply in warm, dry, sheltered conditions with plenty of nitrogen.
  control: Tiny white insects that fly up when a plant is touched are whiteflies. Remove the worst leaves, hose or vacuum the undersides, and use insecticidal soap or oil repeatedly, following the label. Yellow sticky traps help indoors.
relations:
  controlled_by: [sticky trap, insecticidal soap, neem oil, horticultural oil, row cover]
