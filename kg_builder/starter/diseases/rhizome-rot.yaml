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
  cause: Rhizome rot is caused by Pythium water moulds, carried in seed rhizomes and favoured by waterlogged soil.
  prevention: Plant healthy, treated seed rhizomes on well-drained raised beds, add Trichoderma with the manure and rotate for at least 3 years.
  treatment: Dig out rotting clumps, clear the drains and drench the surrounding bed with a locally approved fungicide, following its label.
relations:
  caused_by: [Pythium aphanidermatum, Pythium myriotylum, Pythium vexans]
  controlled_by: [drainage, raised bed, seed treatment, Trichoderma, crop rotation, soil solarisation]
