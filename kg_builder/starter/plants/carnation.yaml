name: carnation
kind: plant
category: flower
scientific_name: Dianthus caryophyllus
facts:
  description: Carnation is a cool-climate perennial widely grown in polyhouses as a cut flower.
  planting_method: To grow carnation for cut flowers, plant rooted cuttings shallowly at 15 × 15 cm on disinfected raised beds under cover. Pinch to five or six leaf pairs after a month and support with layers of netting. Flowers come in four to five months.
  symptoms: Calyx splitting in carnation comes from big swings between day and night temperature, boron shortage or uneven feeding. Keep conditions steady, supply boron and band the buds.
  origin: The carnation comes from the Mediterranean. Colombia is the largest exporter of the cut flowers.
  diseases: For Fusarium wilt in carnation, use clean cuttings and disinfected beds, plant shallowly and remove wilted plants with their soil. Drench neighbours with carbendazim or Trichoderma, following the label.
  pests: For pest control in polyhouse carnation, use sticky traps and remove bored buds. Rotate abamectin or spiromesifen for red mites, spinosad for thrips and emamectin benzoate for bud borer, following the label.
  toxicity: Carnations and pinks are mildly poisonous to cats and dogs, causing stomach upset and sometimes skin irritation.
  uses: Carnations are grown for bouquets and buttonholes, and last two to three weeks in a vase. Bright blue and vivid green ones are dyed, though some varieties are naturally pale green.
