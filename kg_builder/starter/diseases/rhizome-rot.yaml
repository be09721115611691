name: rhizome rot
kind: disease
category: oomycete
aliases: [soft rot, ginger soft rot, ginger rot, clump rot]
hosts: [ginger, turmeric, cardamom]
facts:
  description: Rhizome rot, or soft rot, is the most destructive disease of ginger and turmeric in the monsoon.
  symptoms:
    - The base of the shoot turns watery and soft, and it pulls out easily.
    - Leaves yellow from the tips and edges, lower ones first, then droop and dry.
    - Rhizomes turn brown, mushy and foul-smelling.
    - Ginger or turmeric clumps turn yellow and topple in waterlogged beds, with a brown, rotten collar.
  cause: Rhizome rot is caused by Pythium water moulds, carried in seed rhizomes and favoured by waterlogged soil.
  prevention:
    - Plant healthy, treated seed rhizomes on well-drained raised beds, add Trichoderma with the manure and rotate for at least 3 years.
    - For seed treatment of ginger against rhizome rot, discard soft or shrivelled pieces, soak the rest for 30 minutes in mancozeb or metalaxyl-mancozeb, and dry them in shade before storing and again before planting. Organic growers use a Trichoderma slurry instead. Mix either product following the label.
  treatment:
    - Dig out rotting clumps, clear the drains and drench the surrounding bed with a locally approved fungicide, following its label.
    - To control soft rot (rhizome rot) in ginger, dig out affected clumps with their soil and open the drains at once. Drench the spot and nearby beds with metalaxyl-mancozeb, copper oxychloride or Bordeaux mixture, following the label. Next season use healthy, treated seed on raised beds in fresh land, with Trichoderma and neem cake.
    - For rhizome rot in turmeric, where the collar softens and leaves dry from the edges, remove sick clumps, drain the field and drench nearby plants with copper oxychloride or metalaxyl-mancozeb, following the label. Plant treated seed on ridges next time.
    - For organic control of ginger soft rot, solarise the beds, coat seed with Trichoderma and mix more into manure and neem cake at planting. Keep deep drains, remove rotting clumps, lime the holes and drench around them with Bordeaux mixture, following the label.
    - For clump rot or capsule rot (azhukal) in cardamom, clear trash and thin the shade before the monsoon, drain the plot and remove rotten tillers. Spray Bordeaux mixture and drench with copper oxychloride, following the label.
relations:
  caused_by: [Pythium aphanidermatum, Pythium myriotylum, Pythium vexans]
  controlled_by: [drainage, raised bed, seed treatment, Trichoderma, crop rotation, soil solarisation]
