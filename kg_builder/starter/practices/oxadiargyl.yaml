name: oxadiargyl
kind: input
category: treatment
aliases: [topstar]
facts:
  description: Oxadiargyl (Topstar) is a pre-emergence herbicide for grasses, sedges and some broadleaf weeds in transplanted paddy.
  uses: Oxadiargyl (Topstar) is applied in standing water within three to five days of transplanting, following the label. The herbicide acts at once on weeds as they sprout through the treated soil and holds them for about three to four weeks; established weeds are not killed.
