name: pretilachlor
kind: input
category: treatment
aliases: [rifit, sofit]
facts:
  description: Pretilachlor (Rifit) is a pre-emergence herbicide for transplanted paddy that stops grasses, sedges and some broadleaf weeds as they sprout.
  uses: Apply pretilachlor (Rifit) evenly in standing water within three days of transplanting paddy, and keep the water in the field for several days, following the label. In a nursery or wet-seeded crop use only the form with safener (Sofit).
