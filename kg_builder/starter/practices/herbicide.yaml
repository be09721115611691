name: herbicide
kind: input
category: treatment
aliases: [weedicide, kharpatwar nashak, hrbiside, herbiside, weediside]
facts:
  description: A herbicide (weedicide) kills weeds. Selective ones spare a particular crop, while non-selective ones such as glyphosate kill any green plant, so use only one labelled for your crop.
  uses: Pre-emergence herbicides such as pendimethalin, atrazine and pretilachlor go on moist soil within two or three days of sowing or transplanting, and stop weeds as they sprout. Post-emergence herbicides are sprayed on weeds with two to four leaves. Both fail on dry soil or large weeds.
