name: lace bug
kind: pest
category: insect
aliases: [lacebug, azalea lace bug]
hosts: [azalea, rhododendron, avocado, oak, eggplant, american sycamore, hawthorn, lantana, serviceberry, tulsi]
facts:
  description: Lace bugs are small, flat sap suckers with lacy wings.
  symptoms:
    - Leaves are stippled white on top, with black, tar-like spots underneath.
    - Clear-winged bugs about 3 mm long sit below.
    - Leaves bleach and drop early.
    - Spiny, dark nymphs and their cast skins lie under the leaves, and avocado leaves get brown dead patches.
  prevention: Grow azaleas in part shade and keep them watered.
  treatment:
    - Hose the underside of leaves in spring or treat the nymphs with a locally approved insecticidal soap, following its label.
    - For lace wing bug on banana, coconut or brinjal, which speckles leaves white with black spots beneath, remove the worst leaves and spray neem oil and soap on the undersides, following the label.
  cause: Lace bugs build up in summer, above all on shrubs stressed by too much sun and dry soil.
  control: For lace bugs on azaleas and pieris, spray the leaf undersides with insecticidal soap or oil in late spring, when the young hatch, following the label. Bleached leaves stay marked. Plants in shade, and well watered, suffer much less.
relations:
  controlled_by: [insecticidal soap, horticultural oil, watering]
