name: wild oat
kind: weed
category: grass weed
scientific_name: Avena fatua
aliases: [jangli jai, जंगली जई]
hosts: [wheat, barley, oat, pea, lentil, rapeseed]
facts:
  description: Wild oat is an annual grass weed of cereals whose seed lasts for years in the soil.
  symptoms:
    - Loose, drooping oat heads stand above the crop.
    - Seeds are hairy, with a long, bent, twisted bristle.
    - Seedling leaves twist anticlockwise and have no auricles.
  prevention: Sow clean seed, clean machinery and rotate with fodder or broadleaved crops.
  treatment:
    - Pull wild oats before they shed, or treat seedlings with a locally approved herbicide, following its label.
    - To control wild oat (jangli jai) in wheat, spray clodinafop, pinoxaden or fenoxaprop 30–35 days after sowing, following the label. Pull survivors before they shed seed, and sow clean seed.
  toxicity: Wild oat is not generally poisonous, but its bristles can lodge in animals' mouths and lush growth can gather nitrate.
relations:
  controlled_by: [crop rotation, hand weeding]
