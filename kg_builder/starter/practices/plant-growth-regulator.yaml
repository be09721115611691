name: plant growth regulator
kind: input
category: treatment
aliases: [PGR, growth regulator, growth promoter, plant tonic, tonik, ethrel, ethephon, planofix, NAA, gibberellic acid, GA3, paclobutrazol, cultar, gibberelic acid, progibb, ethrail]
facts:
  description:
    - "Plant growth regulators (PGRs) are hormone-like products that change growth: gibberellic acid lengthens stems, NAA reduces flower drop, chlormequat and mepiquat shorten plants, and ethephon hastens ripening."
    - Plant growth regulators are hormone-like chemicals used in tiny amounts to change flowering, fruit set, growth or ripening. An overdose harms the crop, so measure exactly, following the label.
    - Gibberellic acid (GA3) is a plant hormone that lengthens stems and enlarges grape berries, and helps panicles emerge in hybrid rice seed plots. The hormone is not a fertiliser, and too much makes plants tall and weak; apply it following the label.
    - Ethephon releases ethylene, and is used to induce flowering in pineapple, increase female flowers in gourds and open cotton bolls. Too much causes leaf and fruit drop, so apply it only following the label.
  uses:
    - Use a growth regulator only for a purpose and crop on its label, and measure it exactly, since an overdose twists leaves or drops flowers. No tonic or growth promoter replaces water, fertiliser or pest control.
    - Ethrel (ethephon) is a growth regulator that releases ethylene. It brings on flowering in pineapple, increases female flowers in gourds, makes pomegranate shed its leaves before a bahar, stimulates latex flow in rubber and hastens ripening. Use it following the label.
    - Planofix (NAA) is an auxin sprayed at flowering or early fruit set to reduce flower and fruit drop in chilli, tomato, mango and citrus. Too much causes drop or twisted leaves, so use it following the label.
    - Gibberellic acid (GA3) lengthens cells. It is used to loosen bunches and enlarge berries in seedless grapes, improve fruit set and break dormancy in seed and potato tubers, following the label.
    - Paclobutrazol (Cultar) is a growth retardant applied to the soil about three to four months before flowering, to make mango bear regularly. Use it only on healthy, well-fed mature trees, following the label.
    - Vitamin E is not a plant nutrient, and crops make their own. There is no good evidence that spraying vitamin capsules improves field crops; spend on balanced fertiliser, micronutrients and water instead.
    - Private growth boosters and crop tonics are mostly seaweed extract, humic acid, amino acids or micronutrients, and their effect is small and uncertain. Poor growth is usually due to nitrogen, zinc, water or root trouble, so correct that first. If you try a registered product, leave an untreated strip to compare.
