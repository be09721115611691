name: echeveria
kind: plant
category: houseplant
scientific_name: Echeveria
facts:
  description: Echeverias are rosette succulents that need about six hours of sun or a grow light, and water only when the soil is dry. Keep water out of the rosette. Plants stretch quickly in ordinary room light.
  symptoms: An echeveria growing tall with gaps between its leaves needs more sun. Yellow, translucent, mushy leaves mean overwatering, and wrinkled ones thirst. A few dry leaves at the bottom are normal.
  propagation: To propagate echeveria, twist off whole leaves and lay them on gritty mix in bright shade until plantlets form. Behead a stretched plant, dry the cut for three days and replant the top.
  flowering: Echeverias flower on arching stalks from the side of the rosette and do not die afterwards. Cut the stalk off when it fades, or sooner if it attracts aphids.
  drought_tolerance: Echeveria is drought tolerant, and is harmed more by too much water than by too little.
