name: herbicide
kind: input
category: treatment
aliases: [weedicide, kharpatwar nashak, hrbiside, herbiside, weediside]
facts:
  description: A herbicide (weedicide) kills weeds. Selective ones spare a particular crop, while non-selective ones such as glyphosate kill any green plant, so use only one labelled for your crop.
  uses:
    - Pre-emergence herbicides such as pendimethalin, atrazine and pretilachlor go on moist soil within two or three days of sowing or transplanting, and stop weeds as they sprout. Post-emergence herbicides are sprayed on weeds with two to four leaves. Both fail on dry soil or large weeds.
    - {text: "The usual herbicides in Indian fields are pretilachlor or bispyribac in paddy; clodinafop, sulfosulfuron or metsulfuron in wheat; atrazine in maize and sugarcane; and pendimethalin in pulses, cotton and vegetables. Each is safe only on its own crops, so choose by crop and weed, following the label.", conditions: [South Asia]}
  water: Spray post-emergence herbicides when the soil is moist, and do not irrigate for a day or two afterwards. In paddy, drain before a leaf spray and reflood two or three days later, but keep water standing after a pre-emergence herbicide, following the label.
