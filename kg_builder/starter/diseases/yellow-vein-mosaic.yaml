name: yellow vein mosaic
kind: disease
category: virus
aliases: [YVMV, okra yellow vein mosaic, yellow vein mosaic virus, yellow mosaic, mosaic, YMV in bhendi]
hosts: [okra]
facts:
  description: Yellow vein mosaic is the most damaging virus disease of okra in South Asia.
  symptoms:
    - Leaf veins turn bright yellow, making a network around green islands.
    - New leaves are small and may be wholly yellow.
    - Pods are pale, small and tough.
    - Okra leaves show a yellow net pattern, and plants stay stunted where whiteflies are common.
  cause: Yellow vein mosaic is caused by a virus spread by whiteflies.
  prevention: Grow a resistant variety, clear weeds and avoid sowing beside older okra.
  treatment:
    - Yellow vein mosaic has no cure, so remove infected plants early and control whiteflies.
    - To control yellow vein mosaic in bhindi (okra), uproot infected plants early, since they cannot be cured. Check the whitefly that spreads it with yellow sticky traps, a maize border and sprays of neem oil, acetamiprid or thiamethoxam, following the label. Sow a resistant variety next time.
relations:
  caused_by: [Bhendi yellow vein mosaic virus]
  spread_by: [whitefly]
  controlled_by: [resistant varieties, sticky trap, sanitation]
