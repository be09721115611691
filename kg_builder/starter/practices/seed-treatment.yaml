name: seed treatment
kind: practice
category: crop protection
aliases: [seed dressing, beej upchar, बीज उपचार]
facts:
  description: Seed treatment is coating or soaking seed before sowing to protect it or help it grow.
  uses:
    - Seed treatment cheaply prevents seed-borne diseases such as smut and bunt, and protects seedlings from rot and early pests.
    - Treat seed in the order fungicide, insecticide, then Rhizobium or other biofertiliser, drying it in shade between coats, following the label. Roll it in a drum or bag with a little water until evenly coated, wear gloves and sow within a day of adding the culture.
    - Seed treatment protects field crops from seed-borne smuts and blights, soil rots and early pests for about the first month, at very little cost. Seed that is sold coloured has already had a fungicide, so read the tag and add only what is missing.
  control:
    - To treat seed, coat it evenly with Trichoderma or a seed dressing approved locally for that crop, following the label, and dry it in the shade.
    - When using several seed treatments, apply fungicide first, then insecticide, and Rhizobium or other live cultures last.
    - Hot water at about 50 °C for 20–25 minutes kills many germs in tomato and cabbage seed, but harms peas and beans.
    - Dip healthy ginger rhizomes, potato tubers or cane setts in a locally approved treatment as its label says, and dry them in shade before planting.
  planting_method:
    - Before sowing rice, stir the seed in salt water, discard what floats and rinse the rest well.
    - "Hot water seed treatment kills germs inside seed: hold cabbage, tomato or brinjal seed at 50 °C for 20–25 minutes, then cool and dry it. Follow with Trichoderma or a thiram or captan dressing, following the label. Treat nursery soil by solarising it under clear plastic for four to six weeks."
  storage: Sow seed treated with live cultures the same day.
  toxicity: Wear gloves to handle chemically treated seed, and never eat it or feed it to animals.
