name: flag smut
kind: disease
category: fungus
hosts: [wheat]
facts:
  description: Flag smut is a seed- and soil-borne disease of wheat, commonest on light, dry soils.
  symptoms:
    - Flag smut makes long, lead-grey streaks on wheat leaves, which twist, split and shed black powder; ears seldom form.
    - Plants are stunted, with drooping, twisted flag leaves striped grey-black between the veins.
  treatment: To control flag smut of wheat, pull out and destroy diseased plants, rotate crops and sow shallowly, with seed treated with tebuconazole or carboxin, following the label.
relations:
  caused_by: [Urocystis agropyri]
