name: leggy seedlings
kind: disease
category: disorder
aliases: [leggy seedling, leggy, legginess, etiolation, etiolated, spindly seedling]
hosts: [plants]
facts:
  description: Leggy seedlings are young plants that have stretched in search of light.
  symptoms:
    - Stems are long, thin and pale, with wide gaps between small leaves.
    - Seedlings lean towards the window or flop over.
    - Succulents stretch and lose their tight shape.
    - Seedlings are leggy if the stem is long, pale and thread-like for the size of the leaves and leans or flops; healthy ones are short and stocky. Growing very tall with few leaves means too little light. Put a tube or shop light 5–10 cm (2–4 in) above them, or a strong LED panel 30–60 cm above, for 14–16 hours a day.
  cause:
    - Seedlings grow leggy from too little light, made worse by warmth and crowding.
    - Seedlings that stretch even with the light close are under a lamp that is too weak, as many clip-on and USB lights are, or are too warm, crowded or still covered. Use a brighter fixture, such as a 40 watt LED shop light, and keep them at 16–20 °C (60–68 °F).
  prevention: Give seedlings 14–16 hours a day close under a grow light, thin them early and keep them cooler once they sprout.
  treatment:
    - Move leggy seedlings into stronger light and give them a gentle breeze.
    - Leggy tomatoes can be replanted deep, as they root along the buried stem.
    - To fix leggy seedlings, give much stronger light, remove the dome and heat mat, thin them and run a gentle fan. Stretched stems will not shorten, but tomatoes, peppers, brassicas and marigolds can be repotted deeper, up to the seed leaves. Very leggy lettuce, root crops and other quick growers are best resown.
relations:
  controlled_by: [grow light, thinning]
