name: quick wilt of black pepper
kind: disease
category: oomycete
aliases: [quick wilt, foot rot]
hosts: [black pepper]
facts:
  description: Quick wilt, or foot rot, is the most destructive disease of black pepper in the monsoon.
  symptoms:
    - The stem blackens at the collar and the whole vine wilts and sheds its leaves within weeks.
    - Leaves get black spots with fringed edges.
    - Roots rot and spikes drop.
    - In the monsoon, a vine yellows and breaks apart at the joints, leaving a bare support.
  cause: Quick wilt is caused by the water mould Phytophthora capsici, spread in wet soil and rain splash.
  prevention: Plant healthy cuttings, drain well, cut off runners lying on the soil and add Trichoderma before the rains.
  treatment:
    - Remove dead vines with their roots and protect neighbouring vines with a locally approved fungicide, following its label.
    - To control quick wilt (foot rot) in black pepper, remove dead vines, drain the garden, cut trailing runners and apply Trichoderma with neem cake. At the start of the monsoon and again midway, spray Bordeaux mixture and drench with copper oxychloride or potassium phosphonate, following the label.
relations:
  caused_by: [Phytophthora capsici]
  controlled_by: [drainage, Trichoderma, copper fungicide, sanitation]
