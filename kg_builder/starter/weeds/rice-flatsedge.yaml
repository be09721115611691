name: rice flatsedge
kind: weed
category: sedge
scientific_name: Cyperus iria
aliases: [chhatri wala motha, chatri dila]
hosts: [rice]
facts:
  description: Rice flatsedge is an annual sedge of paddy that spreads by seed and has no tubers.
  symptoms: Rice flatsedge grows in tufts of three-sided stems with reddish roots and yellowish, umbrella-like heads.
  treatment: To control umbrella sedges in paddy, apply pyrazosulfuron or pretilachlor within three days of transplanting, or spray bispyribac-sodium, ethoxysulfuron or metsulfuron plus chlorimuron at about 20 days, following the label.
