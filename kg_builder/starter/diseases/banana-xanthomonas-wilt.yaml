name: banana Xanthomonas wilt
kind: disease
category: bacterium
aliases: [BXW, banana bacterial wilt]
hosts: [banana, enset]
facts:
  description: Banana Xanthomonas wilt is a bacterial disease of East and Central Africa, spread by tools, suckers and insects visiting the male bud.
  symptoms:
    - Banana Xanthomonas wilt yellows and wilts the leaves, ripens fruit early with brown flesh, and makes cut stems ooze yellow.
    - The male bud shrivels and blackens, and fingers ripen unevenly on an immature bunch.
    - Young leaves go limp, fold and snap as if scorched by fire.
  control: For banana Xanthomonas wilt, cut sick stems at ground level, clean tools in fire or bleach, twist off male buds with a forked stick and plant only clean suckers.
