name: certified seed
kind: input
category: treatment
aliases: [foundation seed, quality seed]
facts:
  description:
    - {text: "Certified seed has been inspected for purity and germination. In India, breeder seed carries a golden-yellow tag, foundation seed a white tag and certified seed a blue tag.", conditions: [South Asia]}
    - {text: "In India, the colour of the tag shows the seed class: golden yellow for breeder seed, white for foundation seed, blue for certified seed and opal green for truthfully labelled seed.", conditions: [South Asia]}
    - Breeder seed is multiplied into foundation seed, and foundation seed into the certified seed that farmers sow, each under inspection. Truthfully labelled seed is not inspected by the agency and is guaranteed only by its seller.
  uses:
    - {text: "In India, buy certified seed from the National or State Seeds Corporation, an agricultural university, a Krishi Vigyan Kendra or a licensed dealer. Check the tag's date, and keep the bag and bill in case you need to complain.", conditions: [South Asia]}
    - To test the germination of field crop seed, roll 100 seeds in a damp cloth or sack, keep it moist and warm for five to eight days and count the strong sprouts. Cereals should give at least 80–85, and soybean and groundnut 70.
    - {text: "In India, buy seed and planting material from the block agriculture or horticulture office, Krishi Vigyan Kendra, agricultural university, state seed corporation or a licensed dealer. Check the tag and validity date, and keep the bill and packet.", conditions: [South Asia]}
